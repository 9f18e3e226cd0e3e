import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { HDFS } from '../../core/fs/namespace'
import { TRAINS, emptyOnes, onHdfs } from '../material'

export default {
  title: 'How part files are committed',
  summary: 'Why a half-finished job leaves no half-finished output.',
  scenario: { ...onHdfs([TRAINS], 64, 2), save: { path: `${HDFS}/out` } },
  steps: [
    {
      look: { tab: 'save' },
      ask: (before) =>
        `There are ${before.count} partitions, ${emptyOnes(before).length} of them empty. How many part files will saveAsTextFile write?`,
      answer: ({ saved, count }) => saved?.partCount ?? count,
      wrongAnswers: (before) => [before.count - emptyOnes(before).length, 1],
      task: () => 'Press Save, on the Save tab, and keep commit algorithm 1.',
      isMet: ({ facts: { saved } }) => saved?.algorithm === 'v1' && saved.hasSuccess,
      see: (reached) =>
        `${plural(reached.saved!.partCount, 'part file')}, one for each partition that the job had, empty or not. Step through the operations below: each task wrote under \`_temporary\`, the job then moved the files into place, and \`_SUCCESS\` came last.`,
    },
    {
      start: { conf: { 'mapreduce.fileoutputcommitter.algorithm.version': 2 }, save: { path: `${HDFS}/out2` } },
      look: { tab: 'save' },
      ask: () =>
        'Under commit algorithm 2, each task moves its file into place as soon as it ends. If the job dies half way, what tells a reader that the output is not whole?',
      answer: () => 'there is no _SUCCESS',
      wrongAnswers: () => ['the folder is empty', 'Spark refuses to read it'],
      task: () => 'Save again, now under algorithm 2.',
      isMet: ({ facts: { saved } }) => saved?.algorithm === 'v2' && saved.hasSuccess,
      see: () =>
        'Only the missing `_SUCCESS`, and textFile does not look for it. Step back through the operations: part files are in the folder while other tasks still run. Abort a job in the sandbox below to see what is left.',
    },
  ],
} satisfies Lesson
