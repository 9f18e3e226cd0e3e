import type { Span } from '../../core/model/bytes/source'
import type { Harm, Harmed } from '../../core/explain/content/comparison'
import { ExpandedBytes } from '../../core/explain/content/expanded-bytes'
import { quotesOf, type Quote } from '../../core/explain/content/quote'
import type { Job } from '../../core/model/job'
import { Recent, oncePer } from '../../core/model/recent'
import { PREVIEW_BYTES, previewText } from '../../core/formats/file-records'
import { sourceOf } from '../../core/formats/text/read-split'
import type { Input, InputFile } from '../../core/splits/input'
import type { Snapshot } from '../session'

/** The opening of a range of an uncompressed file, as text. */
export async function excerptOf(file: InputFile, { start, end }: Span): Promise<string> {
  return previewText(await sourceOf(file).read(start, Math.min(end, start + PREVIEW_BYTES)), end - start)
}

interface Quotes {
  expected: Quote
  given?: Quote
}

const FILES_KEPT = 2

const expandedIn = oncePer((_input: Input) => new Recent<number, ExpandedBytes>(FILES_KEPT))
/** A slider asks for the same quotes at every step, and in a compressed file they can take a long read. */
const quoted = new WeakMap<Harmed, Quotes>()

export async function quotesFor({ input, reading }: Snapshot, harm: Harm, harmed: Harmed, job: Job): Promise<Quotes> {
  if (quoted.has(harmed)) return quoted.get(harmed)!
  const file = input.files[harmed.file]
  const expanded = file.codec && expandedIn(input).obtain(harmed.file, () => new ExpandedBytes(file, reading.format))
  const spans = harm === 'repeated' ? [harmed.expected] : [harmed.expected, ...harmed.records]
  const [expected, given] = await quotesOf(spans, (start, end) =>
    expanded ? expanded.read(start, end, job) : sourceOf(file).read(start, end),
  )
  quoted.set(harmed, { expected, given })
  return { expected, given }
}
