import { plural, t } from '@lingui/core/macro'
import type { DamageKind } from '../../core/formats/text/content/comparison'
import type { DamageExample, DamageFindings } from '../../core/formats/text/content/damage-check'
import { formatCount } from '../../core/model/sizes'
import { joinSentences } from '../joins'
import { howMuchChecked, placeValues, whereFirst } from './content'
import type { Marks, Wording } from './words'

const TITLES: Record<DamageKind, (count: number) => string> = {
  lost: (count) => plural(count, { one: 'Spark loses # record.', other: 'Spark loses # records.' }),
  repeated: (count) => plural(count, { one: 'Spark repeats # record.', other: 'Spark repeats # records.' }),
  altered: (count) => plural(count, { one: 'Spark alters # record.', other: 'Spark alters # records.' }),
  invented: (count) => plural(count, { one: 'Spark invents # record.', other: 'Spark invents # records.' }),
  dropped: (count) => plural(count, { one: 'Spark drops # long line.', other: 'Spark drops # long lines.' }),
}

function where(count: number, example: DamageExample, mark: Marks): string {
  if (example.nth === 0) return whereFirst(count, example, mark)
  const { name, line, offset } = placeValues(example, mark)
  const number = formatCount(example.nth + 1)
  return example.isCompressed
    ? t`Case ${number} is in line ${line} of ${name}.`
    : t`Case ${number} is at byte ${offset} of ${name}.`
}

function whatHappens(kind: DamageKind, { owners, isHeld }: DamageExample, mark: Marks): string {
  const [first, second] = owners.map(({ partition }) => mark.partition(partition))
  switch (kind) {
    case 'repeated':
      return t`The line comes out of partition ${first} and again of partition ${second}.`
    case 'altered':
      return t`Partition ${first} gives a record with another text in place of the line.`
    case 'invented':
      return t`Partition ${first} gives an extra record that is made from the line.`
    case 'lost':
      return isHeld ? t`The line is joined to the record before it.` : t`No partition gives the line.`
    case 'dropped':
      return t`The line reaches the maximum line length.`
  }
}

export const DAMAGE_WORDING: Wording<DamageFindings> = {
  damagedRecords: ({ kind, count, example, remedy, ...checked }, mark) => ({
    title: TITLES[kind](count),
    body: [
      // One item, because the screen replaces it as the user pages through the records.
      joinSentences([where(count, example, mark), whatHappens(kind, example, mark)]),
      remedy === 'removeMaxLineLength' && t`Remove the maximum line length, and filter by length after reading.`,
      remedy === 'changeDelimiter' &&
        t`Write the data with a delimiter whose first byte occurs only once in it, or read it with wholeTextFiles and split the text yourself.`,
      howMuchChecked(checked, mark),
    ],
  }),

  riskyDelimiter: (checked, mark) => ({
    title: t`This delimiter can damage records.`,
    body: [
      t`With these splits it does not, but with others it may, because its first byte occurs in it again.`,
      howMuchChecked(checked, mark),
    ],
  }),
}
