import { plural, t } from '@lingui/core/macro'
import { formatSize } from '../../core/model/sizes'
import { asCode } from '../../wording/as-code'
import type { Facts } from '../facts'
import type { Lesson } from '../lesson'
import { DATA, MiB, throughSparkRead } from '../material'

const files = [1, 2, 3, 4].flatMap((day) =>
  [0, 1].map((part) => ({ path: `${DATA}/day=${day}/part-${part}.txt`, size: 48 * MiB })),
)
const dayFilter = asCode('day = 3')
const valueFilter = asCode("value = 'late'")

const testsRows = ({ reasons }: Facts): boolean =>
  !!reasons && 'pruning' in reasons && !!reasons.pruning?.dataColumns.length

export default {
  title: () => t`A partition filter`,
  summary: () => t`A filter on folders drops files, but not always tasks.`,
  scenario: throughSparkRead(files, { path: DATA }),
  steps: [
    {
      ask: ({ count, paths: { length: fileCount } }, { paths: { length: keptCount } }) =>
        t`The names of these folders give the table a column \`day\`. Its ${plural(fileCount, { one: '# file makes', other: '# files make' })} ${plural(count, { one: '# partition', other: '# partitions' })}. The filter \`${dayFilter}\` keeps ${plural(keptCount, { one: '# file', other: '# files' })}. How many partitions are there then?`,
      answer: ({ count }) => count,
      wrongAnswers: (_, { paths }) => [1, paths.length],
      task: () => t`In the call above the tabs, press \`+ where\` and enter \`${dayFilter}\`.`,
      solution: { read: { filter: dayFilter } },
      isMet: ({ facts }, _, after) => facts.paths.join() === after.paths.join(),
      see({ count, splitSize }) {
        const size = formatSize(splitSize)
        return t`${plural(count, { one: '# partition', other: '# partitions' })}, from pieces of at most ${size}. Spark drops the other folders before it plans, and then shares the bytes that are left among the cores. A filter can therefore make the tasks smaller, and leave as many of them.`
      },
    },
    {
      ask: ({ paths: { length: fileCount } }) =>
        t`The filter \`${valueFilter}\` tests a column inside the files, and few rows pass it. Of the ${plural(fileCount, { one: '# file', other: '# files' })}, how many does Spark read?`,
      answer: ({ paths }) => paths.length,
      wrongAnswers: () => [t`only those with such a row`, 1],
      task: () => t`In the call above the tabs, press \`+ where\` and enter \`${valueFilter}\`.`,
      solution: { read: { filter: valueFilter } },
      isMet: ({ facts }) => testsRows(facts),
      see: ({ paths: { length: fileCount } }) =>
        t`Spark reads ${plural(fileCount, { one: '# file', other: '# files' })}, and tests every row in them. While it plans, it knows only the names of the folders. That is why tables are partitioned by the column that most queries filter on.`,
    },
  ],
} satisfies Lesson
