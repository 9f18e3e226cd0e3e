import type { Span } from '../../core/model/bytes/source'
import type { DamageKind, DamagedRecord } from '../../core/formats/text/content/comparison'
import { ExpandedBytes } from '../../core/formats/text/content/expanded-bytes'
import { quotesOf, type Quote } from '../../core/formats/text/content/quote'
import type { Job } from '../../core/model/job'
import { Recent, oncePer } from '../../core/model/recent'
import { PREVIEW_BYTES, previewText } from '../../core/formats/file-records'
import { sourceOf } from '../../core/formats/file-access'
import { asLines } from '../../core/formats/text/line-options'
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
const quoted = new WeakMap<DamagedRecord, Quotes>()

export async function quotesFor(
  { input, reading }: Snapshot,
  kind: DamageKind,
  damaged: DamagedRecord,
  job: Job,
): Promise<Quotes> {
  if (quoted.has(damaged)) return quoted.get(damaged)!
  const file = input.files[damaged.file]
  const expanded =
    file.codec && expandedIn(input).obtain(damaged.file, () => new ExpandedBytes(file, asLines(reading.format)))
  const spans = kind === 'repeated' ? [damaged.expected] : [damaged.expected, ...damaged.records]
  const [expected, given] = await quotesOf(spans, (start, end) =>
    expanded ? expanded.read(start, end, job) : sourceOf(file).read(start, end),
  )
  quoted.set(damaged, { expected, given })
  return { expected, given }
}
