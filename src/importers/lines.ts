import type { Job } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import { IMPORT_LIMITS } from './limits'

export interface Line {
  text: string
  /** Which of the paste's texts holds it. */
  source: number
  /** From 1, within that text. */
  lineNumber: number
}

export interface LineRange {
  source: number
  first: number
  last: number
}

export interface ImportProgress {
  doneBytes: number
}

export const LINE_END = /\r\n|\r|\n/
const PIECE_LENGTH = 256 * 1024

/** A text's lines, some thousands at a time, so that a listing is never held whole. */
export async function* linesOf(
  chunks: AsyncIterable<Uint8Array>,
  progress: ImportProgress,
  job: Job<ImportProgress>,
): AsyncGenerator<string[]> {
  const decoder = new TextDecoder()
  let rest = ''
  for await (const chunk of chunks) {
    checkLimit(IMPORT_LIMITS.bytes, (progress.doneBytes += chunk.length))
    rest += decoder.decode(chunk, { stream: true })
    if (rest.length < PIECE_LENGTH) continue
    // A CR at the very end may be half of a CRLF.
    const end = Math.max(rest.lastIndexOf('\n'), rest.lastIndexOf('\r', rest.length - 2)) + 1
    checkLimit(IMPORT_LIMITS.line, rest.length - end)
    if (end > 0) yield rest.slice(0, end).split(LINE_END).slice(0, -1)
    rest = rest.slice(end)
    job.progress({ ...progress })
    await job.pace()
  }
  yield (rest + decoder.decode()).split(LINE_END)
}
