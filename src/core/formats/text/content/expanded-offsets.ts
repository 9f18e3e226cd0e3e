// A compressed split counts expanded bytes from its own start, and a finding counts them from the start of the file.
import { SparkError } from '../../../model/errors'
import { UNHURRIED, type Job } from '../../../model/job'
import type { LineOptions } from '../line-options'
import type { Line } from '../line-reader'
import { markRuleOf } from '../marks'
import { readSplit, streamOf } from '../read-split'
import type { Split, Splits } from '../../../splits/splits'
import type { RecordPlace } from './comparison'
import { OnePiece } from './one-piece'
import type { Spot } from './pass'

/** Where the first compressed block of a split is stored, unless that split opens its file. */
export async function firstBlockOf(split: Split, format: LineOptions): Promise<number | undefined> {
  if (!split.file.codec || split.start === 0) return undefined
  return (await streamOf(split, format, UNHURRIED)).stored
}

/** What to add to a split's offsets to get the file's. The piece is read as far as the split's first block. */
export async function shiftOf(split: Split, format: LineOptions, piece: OnePiece, job: Job): Promise<number> {
  const block = await firstBlockOf(split, format)
  if (block === undefined) return 0
  while (piece.stored < block) {
    await job.pace()
    await piece.advance()
  }
  return (piece.blockStarts.get(block) ?? 0) - split.start
}

/** The record that holds a spot of a compressed file. Where every line is a record, the line's number tells it. */
export async function recordPlaceOf(
  splits: Splits,
  format: LineOptions | undefined,
  { file, offset, line }: Spot,
  job: Job,
): Promise<RecordPlace> {
  if (!format || markRuleOf(format)) return { record: format ? line : 0, isHeld: true }
  return recordAtOffset(splits, format, { file, offset }, job)
}

/** The record that holds an expanded byte, counted from the start of the file, or else the next record. */
export async function recordAtOffset(
  splits: Splits,
  format: LineOptions,
  { file, offset }: Omit<Spot, 'line'>,
  job: Job,
): Promise<RecordPlace> {
  const piece = new OnePiece(splits.input.files[file], format, { line() {} })
  let record = 0
  let place: RecordPlace | undefined
  try {
    for (let index = splits.firstIn(file); index < splits.firstIn(file + 1); index++) {
      const split = splits.at(index)
      const wanted = offset - (await shiftOf(split, format, piece, job))
      const onLine = ({ fate, start, end }: Line): void => {
        if (fate !== 'record') return
        if (end > wanted) place ??= { record, isHeld: start <= wanted }
        else record++
      }
      for await (const _ of readSplit(split, format, { line: onLine }, job)) if (place) return place
    }
  } catch (error) {
    if (!(error instanceof SparkError)) throw error
  }
  return { record, isHeld: false }
}
