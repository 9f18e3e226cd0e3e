import type { Span } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import { Recent } from '../../model/recent'
import type { RecordFormat } from '../../formats/format'
import type { Splits } from '../../splits/splits'
import type { Harm, Harmed } from './comparison'
import { DamagePass } from './damage-pass'

/** How many damaged records of one kind are held together. docs/records.md states it. */
const BATCH_RECORDS = 2 ** 14
const LATER_BATCHES_KEPT = 8
/** One question reads the input again for no more batches than this, of each kind. */
const MAX_BATCHES_ASKED = 2
const MAX_BINS = 2 ** 18

/** The bytes to mark: the line's, or those of a record that stands for no line. An empty text takes one byte. */
export function spanOf(harm: Harm, { expected, records }: Harmed): Span {
  const { start, end } = harm === 'invented' ? records[0] : expected
  return { start, end: Math.max(end, start + 1) }
}

interface Kind {
  count: number
  firstBatch: Harmed[]
  /** The first record of each batch. */
  leaders: Harmed[]
}

/** Negative for a record before a range, positive for one after it, and 0 for one in it. */
export type Side = (harm: Harm, harmed: Harmed) => number

/** Every damaged record of a plan. The first batch of each kind is held, and a later one is found by reading again. */
export class DamageList {
  readonly pass: DamagePass
  private readonly kinds = new Map<Harm, Kind>()
  private readonly later = new Recent<string, { pass: DamagePass; found: Harmed[] }>(LATER_BATCHES_KEPT)
  /** Which stretches of the input's axis hold damage, in uncompressed files. */
  private bins?: Uint8Array
  private readonly binBytes: number
  /** Expanded bytes have no place on the axis, so the whole split stands for them. */
  private readonly compressedSplits = new Set<number>()

  constructor(
    readonly splits: Splits,
    readonly format: RecordFormat,
    private readonly batchRecords = BATCH_RECORDS,
    maxBins = MAX_BINS,
  ) {
    this.binBytes = Math.max(1, Math.ceil(splits.input.totalSize / maxBins))
    this.pass = new DamagePass(splits, format, (harm, harmed, nth, split) => {
      if (nth === 0) this.kinds.set(harm, { count: 0, firstBatch: [], leaders: [] })
      const kind = this.kinds.get(harm)!
      kind.count++
      if (nth < batchRecords) kind.firstBatch.push(harmed)
      if (nth % batchRecords === 0) kind.leaders.push(harmed)
      if (splits.input.files[harmed.file].codec) return void this.compressedSplits.add(split)
      const { start, end } = this.onAxis(harm, harmed)
      this.bins ??= new Uint8Array(Math.ceil(splits.input.totalSize / this.binBytes))
      this.bins.fill(1, Math.floor(start / this.binBytes), Math.ceil(end / this.binBytes))
    })
  }

  /** One of the records that the pass has found so far. */
  async at(harm: Harm, nth: number, job: Job): Promise<Harmed | undefined> {
    if (nth >= (this.kinds.get(harm)?.count ?? 0)) return undefined
    const place = nth % this.batchRecords
    return (await this.batch(harm, Math.floor(nth / this.batchRecords), place + 1, job))[place]
  }

  /** The records in a short range. */
  async within(sideOf: Side, job: Job): Promise<Array<[Harm, Harmed]>> {
    const found: Array<[Harm, Harmed]> = []
    for (const [harm, { count }] of this.kinds) {
      for (const index of this.batchesIn(harm, sideOf).slice(0, MAX_BATCHES_ASKED)) {
        const size = Math.min(this.batchRecords, count - index * this.batchRecords)
        for (const harmed of await this.batch(harm, index, size, job))
          if (sideOf(harm, harmed) === 0) found.push([harm, harmed])
      }
    }
    return found
  }

  /** The damage in a range of the input's axis. Spans that lie closer than `leastBytes` are joined. */
  async spansIn(start: number, end: number, leastBytes: number, job: Job): Promise<Span[]> {
    const { splits, binBytes, bins = new Uint8Array() } = this
    const { files, offsets } = splits.input
    const sideOf: Side = (harm, harmed) => {
      const { file } = harmed
      const span = files[file].codec ? { start: offsets[file], end: offsets[file] } : this.onAxis(harm, harmed)
      return span.end <= start ? -1 : span.start >= end ? 1 : 0
    }
    const spans: Span[] = []
    const isCrowded = [...this.kinds.keys()].some((harm) => this.batchesIn(harm, sideOf).length > MAX_BATCHES_ASKED)
    if (binBytes <= Math.max(1, leastBytes) || isCrowded) {
      const shown = bins.subarray(0, Math.ceil(end / binBytes))
      for (let from = shown.indexOf(1, Math.max(0, Math.floor(start / binBytes))); from >= 0;) {
        const gap = shown.indexOf(0, from)
        const to = gap < 0 ? shown.length : gap
        spans.push({ start: from * binBytes, end: to * binBytes })
        from = shown.indexOf(1, to)
      }
    } else if (this.bins) {
      for (const [harm, harmed] of await this.within(sideOf, job))
        if (!files[harmed.file].codec) spans.push(this.onAxis(harm, harmed))
    }
    for (const index of this.compressedSplits) {
      const split = splits.at(index)
      const from = offsets[split.fileIndex] + split.start
      if (from < end && from + split.length > start) spans.push({ start: from, end: from + split.length })
    }
    return joined(spans, leastBytes)
  }

  private onAxis(harm: Harm, harmed: Harmed): Span {
    const { start, end } = spanOf(harm, harmed)
    const base = this.splits.input.offsets[harmed.file]
    return { start: base + start, end: base + end }
  }

  private batchesIn(harm: Harm, sideOf: Side): number[] {
    const sides = this.kinds.get(harm)!.leaders.map((leader) => sideOf(harm, leader))
    return [...sides.keys()].filter((index) => sides[index] <= 0 && (sides[index + 1] ?? 1) >= 0)
  }

  /** A batch, with at least its first `size` records. */
  private async batch(harm: Harm, index: number, size: number, job: Job): Promise<Harmed[]> {
    if (index === 0) return this.kinds.get(harm)!.firstBatch
    const { pass, found } = this.later.obtain(`${harm} ${index}`, () => {
      const found: Harmed[] = []
      const pass = new DamagePass(this.splits, this.format, (other, harmed, nth) => {
        if (other === harm && Math.floor(nth / this.batchRecords) === index) found.push(harmed)
      })
      return { pass, found }
    })
    await pass.run(Infinity, { ...job, progress() {} }, () => found.length >= size)
    return found
  }
}

function joined(spans: Span[], leastGap: number): Span[] {
  const result: Span[] = []
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1)
    if (last && span.start - last.end < leastGap) last.end = Math.max(last.end, span.end)
    else result.push(span)
  }
  return result
}
