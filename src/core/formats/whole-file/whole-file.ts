// A file as one record, as wholeTextFiles and the text source's wholetext option read it.
import { paged } from '../../model/bytes/paged'
import type { ByteSource } from '../../model/bytes/source'
import { MAX_INT } from '../../model/settings/parsers'
import { sourceOf, type FileAccess } from '../file-access'
import { PREVIEW_BYTES, previewText, type FileRecords, type KeyedUnit } from '../file-records'
import type { Format } from '../format'
import { openStream, readRecords } from '../record-stream'
import { TEXT_MAX_BYTES_PER_PX, openText, type TextFormat } from '../text/open-text'
import { WholeFileReader } from './whole-file-reader'

const unitOf = (split: number, size: number): KeyedUnit => ({ split, records: 1, key: 0, start: 0, end: size })

/** An uncompressed file is one split, and its size says all. */
function storedFile(source: ByteSource, split: number): FileRecords<KeyedUnit> {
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
    unitsIn: async (start) => (start < size ? [unitOf(split, size)] : []),
  }
}

export function wholeFileFormat(
  access: FileAccess,
  { endsAtIgnoredFile }: Pick<Format, 'endsAtIgnoredFile'> = {},
): Format<KeyedUnit, never> & TextFormat {
  const format: ReturnType<typeof wholeFileFormat> = {
    name: 'wholeFile',
    id: JSON.stringify(['wholeFile', access, endsAtIgnoredFile]),
    access,
    isSplittable: false,
    endsAtIgnoredFile,
    maxBytesPerPx: TEXT_MAX_BYTES_PER_PX,
    text: {
      read(split, sink, job, { stops } = {}) {
        const open = async (): Promise<WholeFileReader> =>
          new WholeFileReader(await openStream(split, access, { readsToEnd: true }, job), sink)
        return readRecords(split, access, open, job, stops)
      },
    },
    checks: async () => (await import('../text/content/checks')).WHOLE_TEXT_CHECKS,
    open(file) {
      const { splits, fileIndex } = file
      const source = paged(sourceOf(splits.input.files[fileIndex]))
      return openText(file, format, () => storedFile(source, splits.firstIn(fileIndex)))
    },
    isExact: () => false,
    knownUnits: ({ index, length }) => [unitOf(index, length)],
  }
  return format
}
