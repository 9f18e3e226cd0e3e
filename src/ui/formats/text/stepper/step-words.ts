import { nameOf } from '../../../../core/fs/path'
import type { Dropped } from '../../../../core/formats/text/steps'
import { formatCount, plural } from '../../../../core/model/sizes'
import type { LinePart, Step } from '../../../../worker/bytes/step'
import { visible } from '../../../shared/text'
import { exceptionOf } from '../stop-words'

export const STAGES = ['Task', 'Open and seek', 'Discard', 'Yield records', 'Run past the end', 'Close'] as const

export interface Words {
  stage: (typeof STAGES)[number]
  text: string
}

const bytes = (count: number): string => plural(count, 'byte')

function droppedWords(dropped: Dropped | undefined): string {
  if (!dropped) return ''
  return `It drops ${plural(dropped.count, 'line')} from byte ${formatCount(dropped.start)} for reaching the maximum line length. `
}

function openWords({ split: { start, codec }, isWhole }: Step): string {
  if (codec) {
    const where =
      start > 0
        ? `seeks to byte ${formatCount(start)} and looks for the next ${codec} block`
        : `expands it with ${codec} from its first byte`
    return `The task opens the file, and ${where}. From here on it counts expanded bytes.`
  }
  if (isWhole || start === 0) return 'The task opens the file. Its split starts at byte 0, so it need not seek.'
  return `The task opens the file and seeks to byte ${formatCount(start)}. It reads nothing before that, so it cannot know whether a line starts there.`
}

const UNDISCARDED: Record<LinePart, string> = {
  whole: 'A line happens to start on the edge, so this record is whole, but only by luck.',
  head: 'A line happens to start on the edge, but the split ends inside it, so only its head comes out as a record.',
  middle: 'The split starts and ends inside one line, so a piece from its middle comes out as if it were a record.',
  tail: 'The split starts inside a line, so the tail of that line comes out as if it were a record.',
  lineEnd: 'The split starts in a line end, so an empty record comes out that is not in the file.',
}

function discardWords({ split: { start, length, codec }, halt, stop, realigns, hasDelimiter, output }: Step): string {
  if (start === 0) return 'The split starts the file, so there is nothing to discard.'
  if (stop?.exception) return `Before it has a line to discard, the reader throws ${exceptionOf(stop)}`
  if (!halt?.line) return 'It finds nothing to read, and so nothing to discard.'
  if (!realigns) {
    const part = output[0]?.part
    return `Nothing is discarded. ${part ? UNDISCARDED[part] : 'Whatever the split starts with comes out as a record.'}`
  }
  const { end } = halt.line
  const discards = `It discards ${bytes(end - start)}, through the first ${hasDelimiter ? 'delimiter' : 'line end'}, and leaves them to the reader before it.`
  return !codec && end > start + length ? `${discards} That takes it past the end of its split.` : discards
}

function recordWords({ split, halt, realigns, recordCount, hasKeys, isWhole }: Step): Words {
  const { key, start, end } = halt!.line!
  const splitEnd = split.start + split.length
  const past = split.codec ? 0 : end - splitEnd
  const stage = past > 0 ? 'Run past the end' : 'Yield records'
  if (isWhole) return { stage, text: `It yields the whole file, ${bytes(end - start)}, as one record.` }
  const yields = `${droppedWords(halt!.dropped)}It yields record ${formatCount(recordCount)}, ${hasKeys ? 'with key' : 'from byte'} ${formatCount(key)}.`
  if (realigns && halt!.dropped?.isCutShort)
    return {
      stage,
      text: `${yields} It gave up before the end of the long line, so this record is only that line’s tail.`,
    }
  if (past <= 0) return { stage, text: yields }
  if (!realigns) {
    const text =
      start >= splitEnd
        ? 'This line is not read: it starts outside the split.'
        : `It stops at byte ${formatCount(splitEnd)}, and leaves the last ${bytes(past)} of this line unread.`
    return { stage, text }
  }
  const reason =
    start < splitEnd
      ? 'The line starts inside the split'
      : start === splitEnd
        ? 'The line starts exactly on the edge, where the next reader will discard it'
        : 'The edge cut the line end before this line, so the reader takes one more'
  return { stage, text: `${yields} ${reason}, and so it reads ${bytes(past)} past its end.` }
}

function stopWords({ stop, recordCount, piece, pieceCount }: Step): string {
  const after = recordCount > 0 ? `After ${plural(recordCount, 'record')}` : 'Before any record'
  if (!stop!.exception) {
    return `${after}, the decoder stops short of the end of the file without an error. Spark takes that for the end, and closes the file.`
  }
  const thrown = `${after}, the reader throws ${exceptionOf(stop!)}`
  if (stop!.outcome === 'ignored') {
    const kept = recordCount > 0 ? 'keeps what it has read, ' : ''
    return `${thrown} Because ignoreCorruptFiles is set, Spark ${kept}skips the rest and closes the file.`
  }
  return `${thrown} The task fails${piece < pieceCount - 1 ? ' without reading its later pieces' : ''}, and so does the job.`
}

function closeWords(step: Step): string {
  const { split, halt, stop, position, realigns, recordCount } = step
  if (stop) return droppedWords(halt?.dropped) + stopWords(step)
  if (!realigns) return 'It has read its own bytes and no others, and closes the file.'
  const reason = split.codec
    ? 'Its split has no more lines'
    : position >= split.fileSize
      ? 'It is at the end of the file'
      : `It stands at byte ${formatCount(position)}, past its split`
  return `${droppedWords(halt?.dropped)}${reason}, so it closes the file after ${plural(recordCount, 'record')}.`
}

export function wordsFor(step: Step): Words {
  const { path, start, length } = step.split
  switch (step.kind) {
    case 'task':
      return {
        stage: 'Task',
        text: `The task learns three things: its file is ${visible(nameOf(path))}, its start is ${formatCount(start)}, and its length is ${formatCount(length)}. It knows nothing of lines yet.`,
      }
    case 'open':
      return { stage: 'Open and seek', text: openWords(step) }
    case 'discard':
      return { stage: 'Discard', text: discardWords(step) }
    case 'record':
      return recordWords(step)
    case 'close':
      return { stage: 'Close', text: closeWords(step) }
  }
}
