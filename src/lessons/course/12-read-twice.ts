import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { DELIMITER } from '../../core/model/settings/rows/reading'
import { DATA, MIN, asked, onHdfs } from '../material'

const notes = { path: `${DATA}/notes.txt`, text: 'Basel\non time\n\nBern\nis late\n\n\nChur\non time\n\nSion\nis shut' }
const scenario = onHdfs([notes], 512, 1)

export default {
  title: 'When Spark reads a record twice',
  summary: 'A delimiter that can overlap itself breaks the rule.',
  scenario: { ...scenario, conf: { ...scenario.conf, [DELIMITER.key]: '\n\n' } },
  steps: [
    {
      ask: (before, after) =>
        `Here a blank line ends a {record}, and the file has ${before.recordCount} of them. One gap has a line end too many. How many records will ${asked(after)} partitions give?`,
      answer: ({ recordCount }) => recordCount,
      wrongAnswers: (before) => [before.recordCount, before.recordCount - 1],
      task: (_, after) => `Set minPartitions to ${asked(after)}.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 2 } },
      isMet: ({ facts }, before) => facts.recordCount > before.recordCount,
      see: (reached, before) =>
        `${reached.recordCount} records from a file of ${before.recordCount}. Three line ends in a row hold \`\\n\\n\` twice, so the readers on each side of the {edge} disagree on where the record ends, and both take the next one. Real Spark does this without a warning.`,
    },
    {
      start: { read: { minPartitions: 2 } },
      ask: () => 'You cannot change the file. What makes sure that no record is repeated?',
      answer: () => 'one split for the whole file',
      wrongAnswers: () => ['more partitions', 'a larger block size'],
      task: (before) => `Raise minSize until the file’s ${before.totalSize} bytes are one split.`,
      slider: 'minSize',
      solution: { conf: { [MIN]: 64 } },
      isMet: ({ facts }) => facts.count === 1,
      see: (reached) =>
        `${plural(reached.recordCount, 'record')} again: with no edge there is nothing to disagree on. Call \`repartition\` afterwards to use more cores. For new files, choose a delimiter that cannot overlap itself.`,
    },
  ],
} satisfies Lesson
