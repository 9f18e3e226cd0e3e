import { plural, t } from '@lingui/core/macro'
import { asCode } from '../../wording/as-code'
import type { Lesson } from '../lesson'
import { DELIMITER } from '../../core/model/settings/rows/reading'
import { DATA, MIN, onHdfs } from '../material'

const notes = {
  path: `${DATA}/notes.txt`,
  text: asCode('Basel\non time\n\nBern\nis late\n\n\nChur\non time\n\nSion\nis shut'),
}
const scenario = onHdfs([notes], 512, 1)
/** As it is written in code. */
const delimiter = '\\n\\n'

export default {
  title: () => t`When Spark reads a record twice`,
  summary: () => t`A delimiter that can overlap itself breaks the rule.`,
  scenario: { ...scenario, conf: { ...scenario.conf, [DELIMITER.key]: '\n\n' } },
  steps: [
    {
      ask: ({ recordCount }, { minPartitions }) =>
        t`Here a blank line ends a [record](record), and the file has ${recordCount} of them. Between two of the records there is an extra blank line. How many records will ${plural(minPartitions, { one: '# partition', other: '# partitions' })} give?`,
      answer: ({ recordCount }) => recordCount,
      wrongAnswers: (before) => [before.recordCount, before.recordCount - 1],
      task: (_, { minPartitions }) => t`Set minPartitions to ${minPartitions}.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 2 } },
      isMet: ({ facts }, before) => facts.recordCount > before.recordCount,
      see: ({ recordCount }, { recordCount: trueCount }) =>
        t`${plural(recordCount, { one: '# record', other: '# records' })} from a file of ${trueCount}. Three line ends in a row hold \`${delimiter}\` twice, so the readers on each side of the [edge](edge) disagree on where the record ends, and both take the next one. Real Spark does this without a warning.`,
    },
    {
      start: { read: { minPartitions: 2 } },
      ask: () => t`You cannot change the file. What makes sure that no record is repeated?`,
      answer: () => t`one split for the whole file`,
      wrongAnswers: () => [t`more partitions`, t`a larger block size`],
      task: ({ totalSize }) =>
        t`Raise minSize until one split holds the file’s ${plural(totalSize, { one: '# byte', other: '# bytes' })}.`,
      slider: 'minSize',
      solution: { conf: { [MIN]: 64 } },
      isMet: ({ facts }) => facts.count === 1,
      see: ({ recordCount }) =>
        t`${plural(recordCount, { one: '# record', other: '# records' })} again: with no edge there is nothing to disagree on. Call \`repartition\` afterwards to use more cores. For new files, choose a delimiter that cannot overlap itself.`,
    },
  ],
} satisfies Lesson
