import type { ByteSource } from '../../model/bytes/source'
import { MAX_INT } from '../../model/settings/parsers'
import { PREVIEW_BYTES, previewText } from '../file-records'
import type { FileRecords } from '../file-records'

/** An uncompressed file that is one record, and one split: its size says all. */
export function wholeFile(source: ByteSource, split: number): FileRecords {
  const { size } = source
  return {
    countAll: async () => ({ records: 1, giantLineAt: size > MAX_INT ? 0 : undefined }),
    count: async () => 1,
    owned: async () => ({ from: 0, to: size }),
    readerBefore: async () => null,
    records: async (_, first) =>
      first > 0
        ? []
        : [{ key: 0, start: 0, length: size, text: previewText(await source.read(0, PREVIEW_BYTES), size) }],
    linesIn: async (start) => (start < size ? [{ split, fate: 'record', key: 0, start: 0, end: size }] : []),
  }
}
