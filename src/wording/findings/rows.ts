import { plural, t } from '@lingui/core/macro'
import type { RowFindings, TaskCost } from '../../core/readers/data-frame/rows/checks'
import { formatCount } from '../../core/model/sizes'
import { howMuchChecked, whereFirst } from './content'
import { sameForOthers, type Marks, type Wording } from './words'

function costOfMultiLine({ taskCount, remedyTaskCount }: TaskCost): string {
  const now = formatCount(taskCount)
  return remedyTaskCount === taskCount
    ? t`No file is then cut, and the read still has ${plural(taskCount, { one: '# task', other: '# tasks' })}.`
    : t`No file is then cut, so the read has ${plural(remedyTaskCount, { one: '# task', other: '# tasks' })} in place of ${now}.`
}

function costOfLines({ taskCount, remedyTaskCount }: TaskCost): string {
  const now = formatCount(taskCount)
  return remedyTaskCount === taskCount
    ? t`Without the option, Spark reads every line, and the read still has ${plural(taskCount, { one: '# task', other: '# tasks' })}.`
    : t`Without the option, Spark reads every line, in ${plural(remedyTaskCount, { one: '# task', other: '# tasks' })} in place of ${now}.`
}

function setEscape(escape: string, mark: Marks): string {
  const [option, quote] = [mark.code('escape'), mark.name(escape)]
  return t`Quotes inside fields are doubled, which Spark understands only when ${option} is ${quote}.`
}

export const ROW_WORDING: Wording<RowFindings> = {
  quotedLineEnds({ count, first, escape, ...values }, mark) {
    const option = mark.code('multiLine')
    return {
      title: plural(count, {
        one: '# row is broken apart at a quoted line end.',
        other: '# rows are broken apart at quoted line ends.',
      }),
      body: [
        whereFirst(count, first, mark),
        t`Spark ends a row at every line end, even inside quotes, unless ${option} is set.`,
        costOfMultiLine(values),
        escape !== undefined && setEscape(escape, mark),
        howMuchChecked(values, mark),
      ],
    }
  },

  doubledQuotes: ({ count, first, escape, ...checked }, mark) => ({
    title: t`Quoted fields end too early.`,
    body: [
      whereFirst(count, first, mark),
      setEscape(escape, mark),
      t`Setting it mends the rows, and leaves the tasks as they are.`,
      howMuchChecked(checked, mark),
    ],
  }),

  indentedJson({ count, first, hasSchema, ...values }, mark) {
    const [name, option, column] = [mark.name(first.name), mark.code('multiLine'), mark.code('_corrupt_record')]
    return {
      title: t`Indented JSON is read line by line.`,
      body: [
        t`${name} holds one value over several lines. Spark parses each line alone, and makes a broken row of every line that is not a whole object.`,
        sameForOthers(count),
        !hasSchema && t`If no line is whole, it infers only the column ${column}, and refuses to read the rows.`,
        t`With ${option}, it parses each file as a whole.`,
        costOfMultiLine(values),
        howMuchChecked(values, mark),
      ],
    }
  },

  jsonLinesUnderMultiLine({ count, first, ...values }, mark) {
    const [name, option] = [mark.name(first.name), mark.code('multiLine')]
    return {
      title: t`Only the first JSON value is read.`,
      body: [
        t`${name} holds more than one value. With ${option}, Spark stops after the first, and gives no error.`,
        sameForOthers(count),
        costOfLines(values),
        howMuchChecked(values, mark),
      ],
    }
  },

  joinedJsonValues({ count, first, isMultiLine, ...checked }, mark) {
    const [name, option] = [mark.name(first.name), mark.code('multiLine')]
    return {
      title: t`Indented JSON values follow one another.`,
      body: [
        isMultiLine
          ? t`Spark reads only the first value of ${name}. Without ${option}, it would make broken rows of the lines.`
          : t`Spark makes broken rows of the lines of ${name}. With ${option}, it would read only the first value.`,
        sameForOthers(count),
        t`Rewrite the data with one value on each line.`,
        howMuchChecked(checked, mark),
      ],
    }
  },
}
