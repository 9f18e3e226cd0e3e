import { plural, t } from '@lingui/core/macro'
import { asCode } from '../../wording/as-code'
import type { Facts } from '../facts'
import type { Lesson } from '../lesson'
import { DATA, throughSparkRead } from '../material'

const days = [1, 2, 3, 4, 5, 6]
const stops = asCode('Zug Bern Basel Zurich').split(' ')
const dayCount = days.length
// Spark packs files by length, so every task gets one stop's file from each day.
const files = days.flatMap((day) =>
  stops.map((stop) => ({
    path: `${DATA}/day=${day}/${stop}.txt`,
    text: asCode(`${stop} on time\n`),
  })),
)
const write = { path: '/out', format: 'json' } as const
const writeByDay = { ...write, partitionBy: ['day'] }

const isByDay = ({ setup }: Facts): boolean => setup.write?.partitionBy?.join().toLowerCase() === 'day'

export default {
  title: () => t`Tiny output files`,
  summary: () => t`Every task writes its own file into every folder.`,
  scenario: { ...throughSparkRead(files, { path: DATA }), write },
  steps: [
    {
      look: { tab: 'save' },
      ask: ({ count }) =>
        t`This job has ${plural(count, { one: '# task', other: '# tasks' })}, and each holds rows of all ${plural(dayCount, { one: '# day', other: '# days' })}. How many files does it write with \`partitionBy("day")\`?`,
      answer: ({ writtenCount = 0 }) => writtenCount,
      wrongAnswers: ({ count }) => [count, dayCount],
      task: () => t`On the Save tab, enter \`day\` in \`partitionBy\`.`,
      solution: { write: writeByDay },
      isMet: ({ facts }) => isByDay(facts) && !!facts.writtenCount,
      see: ({ writtenCount = 0 }) =>
        t`${plural(writtenCount, { one: '# file', other: '# files' })}. Tasks never share a file, so each writes one for every day of which it has rows. With 200 tasks and 365 days, that can be 73,000 tiny files.`,
    },
    {
      start: { write: writeByDay },
      look: { tab: 'save' },
      ask: ({ writtenCount = 0, count }) =>
        t`The job writes ${plural(writtenCount, { one: '# file', other: '# files' })}. How many does it write if \`repartition(${count}, "day")\` comes first?`,
      answer: ({ writtenCount = 0 }) => writtenCount,
      wrongAnswers: ({ count, writtenCount = 0 }) => [count, writtenCount],
      task: () => t`On the Save tab, press \`+ repartition\` and enter \`day\` as its column.`,
      solution: { steps: [{ op: 'repartition', count: 4, columns: ['day'] }] },
      isMet: ({ facts }) =>
        isByDay(facts) && facts.writtenCount === dayCount && !!facts.setup.steps?.some((step) => 'columns' in step),
      see: ({ writtenCount = 0 }) =>
        t`${plural(writtenCount, { one: '# file', other: '# files' })}, one in each folder. The shuffle brings all the rows of a day to one task. If one day is too large for one file, set \`maxRecordsPerFile\` as well.`,
    },
  ],
} satisfies Lesson
