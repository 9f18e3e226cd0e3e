import { plural, t } from '@lingui/core/macro'
import { nameOf } from '../../../../core/fs/path'
import type { Dropped } from '../../../../core/formats/text/steps'
import { formatCount } from '../../../../core/model/sizes'
import { joinSentences } from '../../../../wording/joins'
import type { LinePart, Step } from '../../../../worker/bytes/step'
import { visible } from '../../../shared/text'
import { exceptionOf } from '../stop-words'

type Stage = 'task' | 'open' | 'discard' | 'yield' | 'runPast' | 'close'

export const stageNames = (): Record<Stage, string> => ({
  task: t`Task`,
  open: t`Open and seek`,
  discard: t`Discard`,
  yield: t`Yield records`,
  runPast: t`Run past the end`,
  close: t`Close`,
})

function droppedSentences(dropped: Dropped | undefined): string[] {
  if (!dropped) return []
  const [count, start] = [dropped.count, formatCount(dropped.start)]
  return [
    t`It drops ${plural(count, { one: '# line', other: '# lines' })} from byte ${start} for reaching the maximum line length.`,
  ]
}

function taskSentences({ split }: Step): string {
  const [name, start, length] = [visible(nameOf(split.path)), formatCount(split.start), formatCount(split.length)]
  return t`The task learns three things: its file is ${name}, its start is ${start}, and its length is ${length}. It knows nothing of lines yet.`
}

function openSentences({ split, hasLines }: Step): string {
  const [codec, start] = [split.codec, formatCount(split.start)]
  if (codec)
    return split.start > 0
      ? t`The task opens the file, seeks to byte ${start} and looks for the next ${codec} block. From here on it counts expanded bytes.`
      : t`The task opens the file, and expands it with ${codec} from its first byte. From here on it counts expanded bytes.`
  if (!hasLines || split.start === 0)
    return t`The task opens the file. Its split starts at byte 0, so it need not seek.`
  return t`The task opens the file and seeks to byte ${start}. It reads nothing before that, so it cannot know whether a line starts there.`
}

/** What the first record would be if the reader discarded nothing. */
function undiscardedSentence(part: LinePart | undefined): string {
  switch (part) {
    case 'whole':
      return t`A line happens to start on the edge, so this record is whole, but only by luck.`
    case 'head':
      return t`A line happens to start on the edge, but the split ends inside it, so only its head comes out as a record.`
    case 'middle':
      return t`The split starts and ends inside one line, so a piece from its middle comes out as if it were a record.`
    case 'tail':
      return t`The split starts inside a line, so the tail of that line comes out as if it were a record.`
    case 'lineEnd':
      return t`The split starts in a line end, so an empty record comes out that is not in the file.`
    case undefined:
      return t`Whatever the split starts with comes out as a record.`
  }
}

function discardSentences({
  split: { start, length, codec },
  halt,
  stop,
  realigns,
  hasDelimiter,
  output,
}: Step): string[] {
  if (start === 0) return [t`The split starts the file, so there is nothing to discard.`]
  if (stop?.exception) {
    const exception = exceptionOf(stop)
    return [t`Before it has a line to discard, the reader throws “${exception}”.`]
  }
  if (!halt?.line) return [t`It finds nothing to read, and so nothing to discard.`]
  if (!realigns) return [t`Nothing is discarded.`, undiscardedSentence(output[0]?.part)]
  const discarded = halt.line.end - start
  const discards = hasDelimiter
    ? t`It discards ${plural(discarded, { one: '# byte', other: '# bytes' })}, through the first delimiter, which the reader before it takes.`
    : t`It discards ${plural(discarded, { one: '# byte', other: '# bytes' })}, through the first line end, which the reader before it takes.`
  return !codec && discarded > length ? [discards, t`That takes it past the end of its split.`] : [discards]
}

/** How far the step's line reaches beyond the split. A compressed split has no end among the expanded bytes. */
const bytesPastEnd = ({ split, halt }: Step): number => (split.codec ? 0 : halt!.line!.end - split.start - split.length)

function recordSentences(step: Step): string[] {
  const { split, realigns, hasKeys, hasLines } = step
  const [line, dropped] = [step.halt!.line!, step.halt!.dropped]
  const [splitEnd, past, length] = [split.start + split.length, bytesPastEnd(step), line.end - line.start]
  if (!hasLines)
    return [t`It yields the whole file, ${plural(length, { one: '# byte', other: '# bytes' })}, as one record.`]
  const [number, key, end] = [step.recordCount, line.key, splitEnd].map(formatCount)
  const yields = [
    ...droppedSentences(dropped),
    hasKeys ? t`It yields record ${number}, with key ${key}.` : t`It yields record ${number}, from byte ${key}.`,
    ...(line.textStart > line.start
      ? [t`The file starts with a byte order mark, and the reader drops those 3 bytes from the record.`]
      : []),
  ]
  if (realigns && dropped?.isCutShort)
    return [...yields, t`It gave up before the end of the long line, so this record is only that line’s tail.`]
  if (past <= 0) return yields
  if (!realigns)
    return line.start >= splitEnd
      ? [t`This line is not read: it starts outside the split.`]
      : [
          t`It stops at byte ${end}, and leaves the last ${plural(past, { one: '# byte', other: '# bytes' })} of this line unread.`,
        ]
  const reason =
    line.start < splitEnd
      ? t`The line starts inside the split, so the reader reads ${plural(past, { one: '# byte', other: '# bytes' })} past its end.`
      : line.start === splitEnd
        ? t`The line starts exactly on the edge, where the next reader will discard it, so this reader reads ${plural(past, { one: '# byte', other: '# bytes' })} past its end.`
        : t`The edge cut the line end before this line, so the reader takes one more line, and reads ${plural(past, { one: '# byte', other: '# bytes' })} past its end.`
  return [...yields, reason]
}

function stopSentences({ stop, recordCount, piece, pieceCount }: Step): string[] {
  const hasRecords = recordCount > 0
  if (!stop!.exception)
    return [
      hasRecords
        ? t`After ${plural(recordCount, { one: '# record', other: '# records' })}, the decoder stops short of the end of the file without an error.`
        : t`Before any record, the decoder stops short of the end of the file without an error.`,
      t`Spark takes that for the end, and closes the file.`,
    ]
  const exception = exceptionOf(stop!)
  const thrown = hasRecords
    ? t`After ${plural(recordCount, { one: '# record', other: '# records' })}, the reader throws “${exception}”.`
    : t`Before any record, the reader throws “${exception}”.`
  if (stop!.outcome === 'ignored')
    return [
      thrown,
      hasRecords
        ? t`Because ignoreCorruptFiles is set, Spark keeps what it has read, skips the rest and closes the file.`
        : t`Because ignoreCorruptFiles is set, Spark skips the rest and closes the file.`,
    ]
  return [
    thrown,
    piece < pieceCount - 1
      ? t`The task fails without reading its later pieces, and so does the job.`
      : t`The task fails, and so does the job.`,
  ]
}

function closeSentences(step: Step): string[] {
  const { split, halt, stop, position, realigns, recordCount } = step
  if (stop) return [...droppedSentences(halt?.dropped), ...stopSentences(step)]
  if (!realigns) return [t`It has read its own bytes and no others, and closes the file.`]
  const offset = formatCount(position)
  const closes = split.codec
    ? t`Its split has no more lines, so it closes the file after ${plural(recordCount, { one: '# record', other: '# records' })}.`
    : position >= split.fileSize
      ? t`It is at the end of the file, so it closes the file after ${plural(recordCount, { one: '# record', other: '# records' })}.`
      : t`It stands at byte ${offset}, past its split, so it closes the file after ${plural(recordCount, { one: '# record', other: '# records' })}.`
  return [...droppedSentences(halt?.dropped), closes]
}

export function wordsFor(step: Step): { stage: Stage; text: string } {
  switch (step.kind) {
    case 'task':
      return { stage: 'task', text: taskSentences(step) }
    case 'open':
      return { stage: 'open', text: openSentences(step) }
    case 'discard':
      return { stage: 'discard', text: joinSentences(discardSentences(step)) }
    case 'record':
      return { stage: bytesPastEnd(step) > 0 ? 'runPast' : 'yield', text: joinSentences(recordSentences(step)) }
    case 'close':
      return { stage: 'close', text: joinSentences(closeSentences(step)) }
  }
}
