import { sourceOf } from '../../core/formats/file-access'
import { previewText } from '../../core/formats/file-records'
import { textOf } from '../../core/formats/format'
import type { Reading } from '../../core/formats/reading'
import type { LineSink } from '../../core/formats/text/line-reader'
import { BYTE_ORDER_MARK, startsWithByteOrderMark } from '../../core/model/bytes/utf8'
import type { Job } from '../../core/model/job'
import type { Split } from '../../core/splits/splits'

/** A browser takes seconds to wrap more text than this. docs/screen.md states it. */
const MAX_BYTES_SHOWN = 2 ** 18

export interface RecordText {
  text: string
  /** Present where the record is longer than what is shown of it. */
  cutAt?: number
}

/** A compressed split has no offsets, so it is read from its start. */
async function streamed({ format }: Reading, split: Split, nth: number, max: number, job: Job): Promise<Uint8Array> {
  const text = new Uint8Array(max)
  let [passed, copied] = [0, 0]
  const sink: LineSink = {
    text(bytes, from, to) {
      if (passed !== nth) return
      const piece = bytes.subarray(from, Math.min(to, from + max - copied))
      text.set(piece, copied)
      copied += piece.length
    },
    line({ fate }) {
      if (fate === 'record') passed++
      else if (passed === nth) copied = 0
    },
  }
  for await (const _ of textOf(format).read(split, sink, job)) {
    if (passed > nth || (copied === max && !format.lines)) break
    await job.pace()
  }
  return text.subarray(0, copied)
}

async function stored(split: Split, start: number, max: number): Promise<Uint8Array> {
  const source = sourceOf(split.file)
  const bytes = await source.read(start, Math.min(source.size, start + BYTE_ORDER_MARK.length + max))
  const skipped = start === 0 && startsWithByteOrderMark(bytes) ? BYTE_ORDER_MARK.length : 0
  return bytes.subarray(skipped, skipped + max)
}

/** The text of a split's nth record, of which its preview has only the opening. */
export async function recordText(
  reading: Reading,
  split: Split,
  nth: number,
  job: Job,
): Promise<RecordText | undefined> {
  const [record] = (await reading.of(split.fileIndex)?.records(split, nth, 1, job)) ?? []
  if (!record) return undefined
  const { start, length = Infinity } = record
  const max = Math.min(length, MAX_BYTES_SHOWN)
  const isInPlace = start !== undefined && !!reading.format.lines
  const bytes = await (isInPlace ? stored(split, start, max) : streamed(reading, split, nth, max, job))
  return { text: previewText(bytes, length), cutAt: length > max ? max : undefined }
}
