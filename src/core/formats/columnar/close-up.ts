import type { Span } from '../../model/bytes/source'
import { SparkError } from '../../model/errors'
import type { Split } from '../../splits/splits'
import type { CloseUp } from '../format'
import type { Reading } from '../reading'
import type { NumberedGroup } from './file-groups'
import { groupsOf } from './input-groups'

export interface NearSplit extends Span {
  index: number
  partition: number
  groupCount: number
  hasRows: boolean
}

/** Offsets are within the file. */
export interface GroupCloseUp extends CloseUp {
  /** Where the edge lies. `outside` is before the footer but in no group, as among the page indexes. */
  place: 'inGroup' | 'atGroupStart' | 'outside' | 'inFooter' | 'noFooter' | 'unreadable'
  isModel?: boolean
  /** The group that holds the byte after the edge, and the split that reads it. */
  cut?: NumberedGroup & { reader: NearSplit }
  /** The splits that end and start at the edge. */
  before?: NearSplit
  after?: NearSplit
  footer?: Span
}

export async function groupCloseUpAt(reading: Reading, split: Split): Promise<GroupCloseUp> {
  const { format, splits, packing } = reading
  const groups = await groupsOf(format, split.file).catch((error: unknown) => {
    if (error instanceof SparkError) return null
    throw error
  })
  if (!groups) return { place: groups === null ? 'unreadable' : 'noFooter' }

  const near = (index: number): NearSplit => {
    const { start, length } = splits.at(index)
    const { groupCount, hasRows } = groups.takenBy(start, length)
    return { index, start, end: start + length, partition: packing.partitionOf(index), groupCount, hasRows }
  }
  const footer = groups.layout?.footer
  const around = { isModel: !groups.layout, before: near(split.index - 1), after: near(split.index), footer }
  const group = groups.holding(split.start)
  if (!group) return { ...around, place: footer && split.start >= footer.start ? 'inFooter' : 'outside' }
  const reader = near(splits.indexAt(split.fileIndex, group.decidingByte))
  return { ...around, place: group.start === split.start ? 'atGroupStart' : 'inGroup', cut: { ...group, reader } }
}
