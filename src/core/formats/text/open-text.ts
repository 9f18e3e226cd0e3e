import { preloadIfSmall } from '../../model/bytes/read-ahead'
import type { ReleaseBytes } from '../../model/bytes/source'
import type { InputFile } from '../../splits/input'
import { CheckedFile } from '../checked-file'
import type { FileRecords, KeyedUnit } from '../file-records'
import type { Format, PlannedFile, TextRecords } from '../format'
import { PlainFile } from './plain-file'

/** Beyond this a line of 100 bytes is a sliver. */
export const TEXT_MAX_BYTES_PER_PX = 20

export type TextFormat = Pick<Format, 'id' | 'access' | 'lines'> & { text: TextRecords }

/** A count reads all of a text file, and of its .crc file. */
export function readTextAhead({ node, checksums }: InputFile): ReleaseBytes | undefined {
  const releaseData = preloadIfSmall(node.source)
  const releaseSums = releaseData && preloadIfSmall(checksums?.sums)
  return releaseSums ? () => (releaseData(), releaseSums()) : releaseData
}

/** A file's text records. `openQuick` is a faster way to the same answers, which holds only for bytes that are read as stored. */
export function openText(
  file: PlannedFile,
  format: TextFormat,
  openQuick: () => FileRecords<KeyedUnit> = () => new PlainFile(file, format),
): FileRecords<KeyedUnit> {
  const { codec, checksums } = file.splits.input.files[file.fileIndex]
  if (codec) return new PlainFile(file, format)
  if (!checksums) return openQuick()
  // A read from a checkpoint would pass over the check, so this plain reader keeps none.
  return new CheckedFile(checksums, openQuick(), new PlainFile(file, format, Infinity))
}
