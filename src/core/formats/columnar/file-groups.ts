// One file's groups in the order of their deciding bytes, so that any range of the file is answered without a walk.
import type { Span } from '../../model/bytes/source'
import type { ColumnarName, FileLayout } from '../../model/layout'
import { decidingByteOf } from './groups'

export interface NumberedGroup extends Span {
  index: number
  decidingByte: number
  /** A model has none. */
  rows?: number
}

/** What a range of bytes takes: the groups whose deciding bytes lie in it. */
export interface Taken {
  /** Where they start in the order. */
  first: number
  groupCount: number
  rows: number
  hasRows: boolean
}

export abstract class FileGroups {
  /** Absent for a model. */
  abstract readonly layout?: FileLayout
  abstract readonly count: number
  abstract at(nth: number): NumberedGroup
  abstract rowsBefore(nth: number): number

  /** How many groups have their deciding byte before this one. */
  countBefore(byte: number): number {
    let [low, high] = [0, this.count]
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2)
      if (this.at(middle).decidingByte < byte) low = middle + 1
      else high = middle
    }
    return low
  }

  takenBy(start: number, length: number): Taken {
    const [first, end] = [this.countBefore(start), this.countBefore(start + length)]
    const rows = this.rowsBefore(end) - this.rowsBefore(first)
    return { first, groupCount: end - first, rows, hasRows: this.layout ? rows > 0 : end > first }
  }

  holding(byte: number): NumberedGroup | undefined {
    const next = this.countBefore(byte)
    return [next - 1, next]
      .filter((nth) => nth >= 0 && nth < this.count)
      .map((nth) => this.at(nth))
      .find(({ start, end }) => start <= byte && byte < end)
  }
}

/** The groups that a footer lists, without any that no split takes. */
export class FooterGroups extends FileGroups {
  readonly count: number
  private readonly groups: NumberedGroup[]
  private readonly rowSums = [0]

  constructor(
    readonly layout: FileLayout,
    fileSize: number,
  ) {
    super()
    this.groups = layout.groups
      .map((group, index) => ({ ...group, index }))
      .filter(({ decidingByte }) => decidingByte >= 0 && decidingByte < fileSize)
      .sort((a, b) => a.decidingByte - b.decidingByte)
    this.count = this.groups.length
    this.groups.forEach(({ rows = 0 }, nth) => this.rowSums.push(this.rowSums[nth] + rows))
  }

  at(nth: number): NumberedGroup {
    return this.groups[nth]
  }

  rowsBefore(nth: number): number {
    return this.rowSums[nth]
  }
}

/** A model: equal groups fill the file from its first byte, and the last takes the rest. */
export class ModelledGroups extends FileGroups {
  readonly layout = undefined
  readonly count: number

  constructor(
    private readonly format: ColumnarName,
    private readonly fileSize: number,
    private readonly groupSize: number,
  ) {
    super()
    this.count = Math.ceil(fileSize / groupSize)
  }

  at(index: number): NumberedGroup {
    const start = index * this.groupSize
    const end = Math.min(start + this.groupSize, this.fileSize)
    return { index, start, end, decidingByte: decidingByteOf(this.format, start, end - start) }
  }

  rowsBefore(): number {
    return 0
  }
}
