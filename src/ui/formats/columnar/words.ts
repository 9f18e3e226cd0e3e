// All that is worded differently for row groups and for stripes, apart from the edge card's sentences.
import { plural, t } from '@lingui/core/macro'
import type { ColumnarName } from '../../../core/model/layout'
import { formatCount } from '../../../core/model/sizes'

export interface GroupWords {
  lane(): string
  heading(): string
  name(index: number): string
  range(first: number, last: number): string
  count(count: number): string
  none(): string
  /** The deciding byte, as a label and as a column's heading. */
  decidingByte(offset: number): string
  decidingHeading(): string
  rule(): string
  assume(): string
}

export const rowCount = (count: number): string => plural(count, { one: '# row', other: '# rows' })

export const GROUP_WORDS: Record<ColumnarName, GroupWords> = {
  parquet: {
    lane: () => t`Groups`,
    heading: () => t`Row groups`,
    name: (index) => t`row group ${{ number: formatCount(index) }}`,
    range: (first, last) => t`row groups ${{ first: formatCount(first) }}–${{ last: formatCount(last) }}`,
    count: (count) => plural(count, { one: '# row group', other: '# row groups' }),
    none: () => t`no row group`,
    decidingByte: (offset) => t`middle: byte ${{ offset: formatCount(offset) }}`,
    decidingHeading: () => t`Middle`,
    rule: () => t`A row group goes whole to the split that holds its middle.`,
    assume: () => t`Assume row groups of`,
  },
  orc: {
    lane: () => t`Stripes`,
    heading: () => t`Stripes`,
    name: (index) => t`stripe ${{ number: formatCount(index) }}`,
    range: (first, last) => t`stripes ${{ first: formatCount(first) }}–${{ last: formatCount(last) }}`,
    count: (count) => plural(count, { one: '# stripe', other: '# stripes' }),
    none: () => t`no stripe`,
    decidingByte: (offset) => t`start: byte ${{ offset: formatCount(offset) }}`,
    decidingHeading: () => t`Start`,
    rule: () => t`A stripe goes whole to the split that holds its start.`,
    assume: () => t`Assume stripes of`,
  },
}

/** What each of this folder's components is given, beside its own props. */
export interface OfFormat {
  format: ColumnarName
}
