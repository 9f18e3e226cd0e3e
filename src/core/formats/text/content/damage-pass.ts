import { UNHURRIED } from '../../../model/job'
import type { LineOptions } from '../line-options'
import type { Line } from '../line-reader'
import { markRuleOf } from '../marks'
import { readSplit } from '../read-split'
import type { Split, Splits } from '../../../splits/splits'
import { Comparison, type ReadRecord, type DamageKind, type DamagedRecord } from './comparison'
import { firstBlockOf, shiftOf } from './expanded-offsets'
import { OPENING_COST, Pass, type Advance, type Tally } from './pass'

export type DamageTallies = Partial<Record<DamageKind, Tally<DamagedRecord>>>

/** Hears of each damaged record. `nth` counts those of its kind, and `split` gives it or was being read. */
export type OnDamage = (kind: DamageKind, damaged: DamagedRecord, nth: number, split: number) => void

/** Whether any record can differ from the file's lines. Where none can, there is nothing to read. */
export function canDamage(format: LineOptions): boolean {
  return !markRuleOf(format)
}

/** Runs the plain reader over every split, beside the file read in one piece. */
export class DamagePass extends Pass<DamageTallies> {
  constructor(
    readonly splits: Splits,
    format: LineOptions,
    private readonly onDamage?: OnDamage,
  ) {
    super(splits.input, format, {})
  }

  protected async *read(file: number): AsyncGenerator<Advance> {
    const { splits } = this
    const last = splits.firstIn(file + 1) - 1
    let index = splits.firstIn(file)
    const comparison = new Comparison(this.input.files[file], file, this.format, (kind, damaged) => {
      const nth = (this.found[kind] ??= { count: 0, first: damaged }).count++
      this.onDamage?.(kind, damaged, nth, damaged.records.at(-1)?.split ?? Math.min(index, last))
    })
    for (; index <= last; index++) yield* this.compare(splits.at(index), comparison)
    while (!comparison.piece.done) await comparison.piece.advance()
    await comparison.settle()
  }

  private async *compare(split: Split, comparison: Comparison): AsyncGenerator<Advance> {
    const { piece } = comparison
    const { file, index, start, length } = split
    const isLast = start + length === file.node.size
    const nextBlock = isLast ? undefined : await firstBlockOf(this.splits.at(index + 1), this.format)
    const shift = await shiftOf(split, this.format, piece, UNHURRIED)
    const nextStart = (): number => (file.codec ? (piece.blockStarts.get(nextBlock!) ?? Infinity) : start + length)

    const records: ReadRecord[] = []
    let [reached, paidFor, number] = [0, 0, comparison.recordCount]
    function line({ fate, textStart, textEnd, end }: Line): void {
      reached = end + shift
      if (fate === 'record')
        records.push({ start: textStart + shift, end: textEnd + shift, split: index, number: number++ })
    }
    for await (const fetched of readSplit(split, this.format, { line }, UNHURRIED)) {
      const checked = Math.min(file.codec ? piece.stored : start + fetched, start + length)
      while (reached > 0 && !comparison.reaches(reached - 1)) {
        await piece.advance()
        yield [0, checked]
      }
      await comparison.attribute(records.splice(0))
      await comparison.settle(Math.min(reached - 1, nextStart()))
      yield [fetched - paidFor, checked]
      paidFor = fetched
    }
    yield [Math.max(0, OPENING_COST - paidFor), start + length]
  }
}
