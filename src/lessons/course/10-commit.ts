import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { HDFS } from '../../core/fs/namespace'
import { TRAINS, onHdfs } from '../material'

export default {
  title: () => t`How part files are committed`,
  summary: () => t`What a half-finished job leaves in the output folder.`,
  scenario: { ...onHdfs([TRAINS], 64, 2), save: { path: `${HDFS}/out` } },
  steps: [
    {
      look: { tab: 'save' },
      ask: ({ count, emptyCount }) =>
        t`The job has ${plural(count, { one: '# partition', other: '# partitions' })}, ${emptyCount} of them empty. How many part files will saveAsTextFile write?`,
      answer: ({ saved, count }) => saved?.partCount ?? count,
      wrongAnswers: ({ count, emptyCount }) => [count - emptyCount, 1],
      task: () => t`Press Save, on the Save tab, and keep commit algorithm 1.`,
      isMet: ({ facts: { saved } }) => saved?.algorithm === 'v1' && saved.hasSuccess,
      see({ saved }) {
        const { partCount } = saved!
        return t`${plural(partCount, { one: '# part file', other: '# part files' })}, one for each partition that the job had, empty or not. Unfold the commit protocol below, and step through its operations: each task wrote under \`_temporary\`, the job then moved the files into place, and \`_SUCCESS\` came last.`
      },
    },
    {
      start: { conf: { 'mapreduce.fileoutputcommitter.algorithm.version': 2 }, save: { path: `${HDFS}/out2` } },
      look: { tab: 'save' },
      ask: () =>
        t`Under commit algorithm 2, each task moves its file into place as soon as it ends. If the job dies half way, what tells a reader that the output is incomplete?`,
      answer: () => t`there is no _SUCCESS`,
      wrongAnswers: () => [t`the folder is empty`, t`Spark refuses to read it`],
      task: () => t`Save again, now under algorithm 2.`,
      isMet: ({ facts: { saved } }) => saved?.algorithm === 'v2' && saved.hasSuccess,
      see: () =>
        t`Only the missing \`_SUCCESS\` does, and textFile does not look for it. Step back through the operations: part files are in the folder while other tasks still run. Abort a job in the sandbox below to see what is left.`,
    },
  ],
} satisfies Lesson
