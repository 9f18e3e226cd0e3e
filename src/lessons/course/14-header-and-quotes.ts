import { plural, t } from '@lingui/core/macro'
import { asCode } from '../../wording/as-code'
import type { Lesson } from '../lesson'
import { DATA, throughSparkRead } from '../material'

const rows = asCode(`06:02,Basel,on time
06:15,Bern,late
06:31,Chur,on time
06:47,Sion,shut
07:04,Olten,late`).split('\n')
const rowCount = rows.length
const csv = (lines: string[]): string => ['time,stop,note', ...lines, ''].join('\n')
const files = [
  { path: `${DATA}/trains.csv`, text: csv(rows) },
  { path: `${DATA}/notes.csv`, text: csv(rows.with(1, asCode('06:15,Bern,"late\nsnow on the line"'))) },
]

export default {
  title: () => t`A header and a quoted line end`,
  summary: () => t`The CSV reader cuts lines first, and looks at quotes afterwards.`,
  scenario: throughSparkRead(files, { format: 'csv', path: files[0].path }, 36),
  steps: [
    {
      ask: ({ recordCount, count }) =>
        t`This CSV file has ${plural(recordCount, { one: '# line', other: '# lines' })}, and the first names the columns. Spark reads it as ${plural(count, { one: '# partition', other: '# partitions' })}. How many rows are there with the option \`header\`?`,
      answer: ({ recordCount }) => recordCount,
      wrongAnswers: ({ recordCount, count }) => [recordCount, recordCount - count],
      task: () => t`Under the sliders, unfold Read options and tick \`header\`.`,
      solution: { read: { options: { header: 'true' } } },
      isMet: ({ facts }, _, after) => facts.recordCount === after.recordCount,
      see: ({ recordCount }) =>
        t`${plural(recordCount, { one: '# row', other: '# rows' })}. Only the [split](split) that starts a file drops a header, so the other tasks lose nothing. With several files, each file loses its own first line.`,
    },
    {
      start: { read: { path: files[1].path, options: { header: 'true' } } },
      ask: ({ recordCount, count }) =>
        t`This file has ${plural(rowCount, { one: '# row', other: '# rows' })}, but one has a line end inside quotes, so Spark finds ${plural(recordCount, { one: '# row', other: '# rows' })} in its ${plural(count, { one: '# partition', other: '# partitions' })}. The option \`multiLine\` corrects that. How many partitions are there with it?`,
      answer: ({ count }) => count,
      wrongAnswers: ({ count }) => [count, count - 1],
      task: () => t`Under the sliders, unfold Read options and tick \`multiLine\`.`,
      solution: { read: { options: { header: 'true', multiLine: 'true' } } },
      isMet: ({ facts }) => facts.recordCount === rowCount,
      see: ({ count, recordCount }) =>
        t`${plural(count, { one: '# partition', other: '# partitions' })}, with the right ${plural(recordCount, { one: '# row', other: '# rows' })}. A reader that starts in the middle of a file cannot know whether it is inside quotes, so under \`multiLine\` Spark never cuts a file. One task then reads all of it, however large it is.`,
    },
  ],
} satisfies Lesson
