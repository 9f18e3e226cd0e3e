import { InputError } from '../core/model/errors'
import type { Job } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import type { Format, Imported } from './format'
import { IMPORT_LIMITS } from './limits'
import { FORMATS } from './table'

interface ImportProgress {
  doneBytes: number
}

/** The format is recognised from this much of a text's start. */
const HEAD_BYTES = 256 * 1024

const LINE_END = /\r\n|\r|\n/

export function formatOf(head: string): Format | undefined {
  const lines = head.split(LINE_END)
  const scores = FORMATS.map((format) => lines.reduce((sum, line) => sum + format.evidence(line), 0))
  const best = Math.max(...scores)
  return best > 0 ? FORMATS[scores.indexOf(best)] : undefined
}

/** Quotes nothing of the text, which may hold secrets. */
function unrecognised(head: string): InputError {
  if (head.trim() === '') return new InputError('importEmpty')
  if (head.includes('\0')) return new InputError('importNotUtf8')
  return new InputError('importUnknownFormat', { formats: FORMATS.map(({ name }) => name) })
}

/** The text in pieces of whole lines, of which the first is at least the head. */
async function* piecesOf(chunks: AsyncIterable<Uint8Array>, job: Job<ImportProgress>): AsyncGenerator<string> {
  const decoder = new TextDecoder()
  let [rest, doneBytes] = ['', 0]
  for await (const chunk of chunks) {
    checkLimit(IMPORT_LIMITS.bytes, (doneBytes += chunk.length))
    rest += decoder.decode(chunk, { stream: true })
    if (rest.length < HEAD_BYTES) continue
    // A CR at the very end may be half of a CRLF.
    const end = Math.max(rest.lastIndexOf('\n'), rest.lastIndexOf('\r', rest.length - 2)) + 1
    checkLimit(IMPORT_LIMITS.line, rest.length - end)
    if (end > 0) yield rest.slice(0, end)
    rest = rest.slice(end)
    job.progress({ doneBytes })
    await job.pace()
  }
  yield `${rest}${decoder.decode()}\n`
}

/** Recognises a listing or a configuration file, and reads it. */
export async function importText(chunks: AsyncIterable<Uint8Array>, job: Job<ImportProgress>): Promise<Imported> {
  let sink
  let lineNumber = 0
  for await (const piece of piecesOf(chunks, job)) {
    sink ??= formatOf(piece.slice(0, HEAD_BYTES))?.open()
    if (!sink) throw unrecognised(piece)
    for (const line of piece.split(LINE_END).slice(0, -1)) sink.take(line, ++lineNumber)
  }
  return sink!.finish()
}
