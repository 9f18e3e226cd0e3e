import { t } from '@lingui/core/macro'
import { formatCount } from '../../core/model/sizes'
import type { Expected, FilterRefusals, Place } from '../../core/readers/data-frame/filter/refusals'
import { visible } from '../visible'
import type { Sentences } from './sentences'

const SHOWN_CHARACTERS = 60

const excerpt = (text: string): string =>
  visible(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text)

const shown = ({ at, word }: Place): [text: string, position: string] => [excerpt(word), formatCount(at + 1)]

function expectation(expected: Expected): string {
  switch (expected) {
    case 'operand':
      return t`A column or a value must come there, with text and dates in quotes.`
    case 'comparison':
      return t`A comparison, IN, BETWEEN or IS NULL must come there.`
    case 'end':
      return t`Join two tests with AND or OR.`
    case 'closingQuote':
      return t`The quote is never closed.`
    default:
      return t`“${expected}” must come there.`
  }
}

export const FILTER_SENTENCES: Sentences<FilterRefusals> = {
  filterTooLong: ({ max }) => t`A filter can have up to ${{ count: formatCount(max) }} characters.`,
  filterTooDeep: ({ max }) => t`A filter can have up to ${max} levels of brackets and NOT.`,
  filterSyntax({ expected, ...place }) {
    const [text, position] = shown(place)
    const fault = text
      ? t`Splitscope cannot read the filter at “${text}”, character ${position}.`
      : t`The filter ends too soon.`
    return `${fault} ${expectation(expected)}`
  },
  filterUnmodelledSql(place) {
    const [text, position] = shown(place)
    return t`Splitscope does not model “${text}”, at character ${position} of the filter. It takes comparisons of columns and values, IN, BETWEEN, IS NULL, AND, OR and NOT.`
  },
  filterBadLiteral(place) {
    const [text, position] = shown(place)
    return t`This Spark release does not take the value ${text}, at character ${position} of the filter.`
  },
  filterUnknownColumn({ columns, ...place }) {
    const [[text, position], names] = [shown(place), excerpt(columns.join(', '))]
    return t`The filter names “${text}” at character ${position}, but the columns are ${names}. If it is a value, put it in quotes.`
  },
  filterTypeMismatch({ types, ...place }) {
    const [[text, position], names] = [shown(place), types.join(', ')]
    return types.length === 1
      ? t`Spark refuses “${text}”, at character ${position} of the filter, because it is neither true nor false. Compare it with a value.`
      : t`Spark refuses “${text}”, at character ${position} of the filter, because it cannot compare these types: ${names}.`
  },
  filterMixedTest(place) {
    const [text, position] = shown(place)
    return t`“${text}”, at character ${position} of the filter, compares a partition column with a column inside the files, which Splitscope does not model. If one side is a value, put it in quotes.`
  },
  filterWithoutScan: () => t`This filter can never be true, so Spark 2.4 plans no scan and gives one empty partition.`,
  filterUnmodelledValue: ({ value, type }) =>
    t`Splitscope does not model “${{ text: excerpt(value) }}” as a value of the type ${type}. Write a date in full, and a time without its zone.`,
}
