// Which split takes which group. It does not matter here whether the groups come from a footer, a link or a model.
import type { ColumnarName, Group } from '../../model/layout'
import type { InputFile } from '../../splits/input'
import type { Split, Splits } from '../../splits/splits'
import type { Unit } from '../file-records'

/** A group with the split that reads it. Its `records` are its rows. */
export interface GroupUnit extends Unit {
  /** Its place in the layout's groups. */
  index: number
  /** Counted from the group's start, so that it holds on any axis. */
  decidingOffset: number
}

/** The byte that decides who reads a group of these bytes. */
export function decidingByteOf(format: ColumnarName, start: number, length: number): number {
  return format === 'parquet' ? start + Math.trunc(length / 2) : start
}

const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max)

/** Brings a damaged footer's numbers into range. A deciding byte outside the file stays just outside it. */
export function groupWithin(group: Group, dataEnd: number, size: number): Group {
  const start = clamp(group.start, 0, dataEnd)
  return {
    start,
    end: clamp(group.end, start, dataEnd),
    rows: clamp(group.rows, 0, Number.MAX_SAFE_INTEGER),
    decidingByte: clamp(group.decidingByte, -1, size),
  }
}

/** A damaged footer can put the deciding byte outside the file, and then no task reads the group. */
export function isTaken({ decidingByte }: Group, { node }: Pick<InputFile, 'node'>): boolean {
  return decidingByte >= 0 && decidingByte < node.size
}

export function splitOfGroup(splits: Splits, fileIndex: number, group: Group): number | undefined {
  return isTaken(group, splits.input.files[fileIndex]) ? splits.indexAt(fileIndex, group.decidingByte) : undefined
}

/** The groups of one file under one plan. */
export class TakenGroups {
  /** Sorted by split, and within one in the order in which they are read. */
  readonly units: GroupUnit[] = []

  constructor(splits: Splits, fileIndex: number, groups: Group[]) {
    groups.forEach((group, index) => {
      const split = splitOfGroup(splits, fileIndex, group)
      const { start, end, rows, decidingByte } = group
      if (split === undefined) return
      this.units.push({ split, start, end, records: rows, index, decidingOffset: decidingByte - start })
    })
    this.units.sort((a, b) => a.split - b.split)
  }

  takenBy({ index }: Pick<Split, 'index'>): GroupUnit[] {
    return this.units.slice(this.countBefore(index), this.countBefore(index + 1))
  }

  /** The last group that an earlier split takes. */
  lastBefore({ index }: Pick<Split, 'index'>): GroupUnit | undefined {
    return this.units[this.countBefore(index) - 1]
  }

  touching(start: number, end: number): GroupUnit[] {
    return this.units.filter((unit) => unit.start < end && unit.end > start)
  }

  private countBefore(split: number): number {
    let [low, high] = [0, this.units.length]
    while (low < high) {
      const middle = (low + high) >>> 1
      if (this.units[middle].split < split) low = middle + 1
      else high = middle
    }
    return low
  }
}

export const rowsIn = (units: GroupUnit[]): number => units.reduce((sum, unit) => sum + unit.records, 0)
