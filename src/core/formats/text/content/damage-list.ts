import type { Span } from '../../../model/bytes/source'
import type { Job } from '../../../model/job'
import { Recent } from '../../../model/recent'
import type { LineOptions } from '../line-options'
import type { Splits } from '../../../splits/splits'
import type { DamageKind, DamagedRecord } from './comparison'
import { DamagePass } from './damage-pass'

/** How many damaged records of one kind are held together. docs/records.md states it. */
const BATCH_RECORDS = 2 ** 14
const MAX_CACHED_BATCHES = 8
/** One question reads the input again for no more batches than this, of each kind. */
const MAX_BATCHES_ASKED = 2
const MAX_BINS = 2 ** 18

/** The bytes to mark: the line's, or those of a record that stands for no line. An empty text takes one byte. */
export function spanOf(kind: DamageKind, { expected, records }: DamagedRecord): Span {
  const { start, end } = kind === 'invented' ? records[0] : expected
  return { start, end: Math.max(end, start + 1) }
}

interface Batches {
  count: number
  firstBatch: DamagedRecord[]
  /** The first record of each batch. */
  firstOfEach: DamagedRecord[]
}

/** Negative for a record before a range, positive for one after it, and 0 for one in it. */
export type Side = (kind: DamageKind, damaged: DamagedRecord) => number

/** Every damaged record of a plan. The first batch of each kind is held, and a later one is found by reading again. */
export class DamageList {
  readonly pass: DamagePass
  private readonly byKind = new Map<DamageKind, Batches>()
  private readonly later = new Recent<string, { pass: DamagePass; found: DamagedRecord[] }>(MAX_CACHED_BATCHES)
  /** Which stretches of the input's axis hold damage, in uncompressed files. */
  private bins?: Uint8Array
  private readonly binBytes: number
  /** Expanded bytes have no place on the axis, so the whole split stands for them. */
  private readonly compressedSplits = new Set<number>()

  constructor(
    readonly splits: Splits,
    readonly format: LineOptions,
    private readonly batchRecords = BATCH_RECORDS,
    maxBins = MAX_BINS,
  ) {
    this.binBytes = Math.max(1, Math.ceil(splits.input.totalSize / maxBins))
    this.pass = new DamagePass(splits, format, (kind, damaged, nth, split) => {
      if (nth === 0) this.byKind.set(kind, { count: 0, firstBatch: [], firstOfEach: [] })
      const batches = this.byKind.get(kind)!
      batches.count++
      if (nth < batchRecords) batches.firstBatch.push(damaged)
      if (nth % batchRecords === 0) batches.firstOfEach.push(damaged)
      if (splits.input.files[damaged.file].codec) return void this.compressedSplits.add(split)
      const { start, end } = this.onAxis(kind, damaged)
      this.bins ??= new Uint8Array(Math.ceil(splits.input.totalSize / this.binBytes))
      this.bins.fill(1, Math.floor(start / this.binBytes), Math.ceil(end / this.binBytes))
    })
  }

  /** One of the records that the pass has found so far. */
  async at(kind: DamageKind, nth: number, job: Job): Promise<DamagedRecord | undefined> {
    if (nth >= (this.byKind.get(kind)?.count ?? 0)) return undefined
    const place = nth % this.batchRecords
    return (await this.batch(kind, Math.floor(nth / this.batchRecords), place + 1, job))[place]
  }

  /** The records in a short range. */
  async within(sideOf: Side, job: Job): Promise<Array<[DamageKind, DamagedRecord]>> {
    const found: Array<[DamageKind, DamagedRecord]> = []
    for (const [kind, { count }] of this.byKind) {
      for (const index of this.batchesIn(kind, sideOf).slice(0, MAX_BATCHES_ASKED)) {
        const size = Math.min(this.batchRecords, count - index * this.batchRecords)
        for (const damaged of await this.batch(kind, index, size, job))
          if (sideOf(kind, damaged) === 0) found.push([kind, damaged])
      }
    }
    return found
  }

  /** The damage in a range of the input's axis. Spans that lie closer than `minGap` are joined. */
  async spansIn(start: number, end: number, minGap: number, job: Job): Promise<Span[]> {
    const { splits, binBytes, bins = new Uint8Array() } = this
    const { files, offsets } = splits.input
    const sideOf: Side = (kind, damaged) => {
      const { file } = damaged
      const span = files[file].codec ? { start: offsets[file], end: offsets[file] } : this.onAxis(kind, damaged)
      return span.end <= start ? -1 : span.start >= end ? 1 : 0
    }
    const spans: Span[] = []
    const isCrowded = [...this.byKind.keys()].some((kind) => this.batchesIn(kind, sideOf).length > MAX_BATCHES_ASKED)
    if (binBytes <= Math.max(1, minGap) || isCrowded) {
      const shown = bins.subarray(0, Math.ceil(end / binBytes))
      for (let from = shown.indexOf(1, Math.max(0, Math.floor(start / binBytes))); from >= 0;) {
        const gap = shown.indexOf(0, from)
        const to = gap < 0 ? shown.length : gap
        spans.push({ start: from * binBytes, end: to * binBytes })
        from = shown.indexOf(1, to)
      }
    } else if (this.bins) {
      for (const [kind, damaged] of await this.within(sideOf, job))
        if (!files[damaged.file].codec) spans.push(this.onAxis(kind, damaged))
    }
    for (const index of this.compressedSplits) {
      const split = splits.at(index)
      const from = offsets[split.fileIndex] + split.start
      if (from < end && from + split.length > start) spans.push({ start: from, end: from + split.length })
    }
    return joined(spans, minGap)
  }

  private onAxis(kind: DamageKind, damaged: DamagedRecord): Span {
    const { start, end } = spanOf(kind, damaged)
    const base = this.splits.input.offsets[damaged.file]
    return { start: base + start, end: base + end }
  }

  private batchesIn(kind: DamageKind, sideOf: Side): number[] {
    const sides = this.byKind.get(kind)!.firstOfEach.map((first) => sideOf(kind, first))
    return [...sides.keys()].filter((index) => sides[index] <= 0 && (sides[index + 1] ?? 1) >= 0)
  }

  /** A batch, with at least its first `size` records. */
  private async batch(kind: DamageKind, index: number, size: number, job: Job): Promise<DamagedRecord[]> {
    if (index === 0) return this.byKind.get(kind)!.firstBatch
    const { pass, found } = this.later.obtain(`${kind} ${index}`, () => {
      const found: DamagedRecord[] = []
      const pass = new DamagePass(this.splits, this.format, (other, damaged, nth) => {
        if (other === kind && Math.floor(nth / this.batchRecords) === index) found.push(damaged)
      })
      return { pass, found }
    })
    await pass.run(Infinity, { ...job, progress() {} }, () => found.length >= size)
    return found
  }
}

function joined(spans: Span[], minGap: number): Span[] {
  const result: Span[] = []
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = result.at(-1)
    if (last && span.start - last.end < minGap) last.end = Math.max(last.end, span.end)
    else result.push(span)
  }
  return result
}
