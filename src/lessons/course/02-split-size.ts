import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { MAX_SIZE } from '../../core/model/settings/rows/splitting'
import { MIN, TRAINS, asked, bytes, deciderOf, onHdfs } from '../material'

export default {
  title: 'Who decides the split size',
  summary: 'Three numbers compete, and a fourth is ignored.',
  scenario: onHdfs([TRAINS], 64, 2),
  steps: [
    {
      ask: (before, after) =>
        `A split is the smaller of {blockSize}, here ${before.blockSize}, and {goalSize}: the file’s ${before.totalSize} bytes divided by minPartitions. How long is a split when minPartitions is ${asked(after)}?`,
      answer: ({ splitSize }) => bytes(splitSize),
      wrongAnswers: (before, after) => [before.blockSize, asked(after)].map(bytes),
      task: () => 'Raise minPartitions until the “decides” mark moves to it.',
      slider: 'minPartitions',
      solution: { read: { minPartitions: 8 } },
      isMet: ({ facts }) => deciderOf(facts) === 'goalSize',
      see: (reached) =>
        `With minPartitions at ${asked(reached)}, the split size is ${bytes(reached.splitSize)}. The goal can make splits smaller than a block, but never larger.`,
    },
    {
      start: { read: { minPartitions: 8 } },
      ask: (before, after) =>
        `You ask for ${asked(before)} partitions, and set {minSize} to ${after.splitSize}. How many do you get?`,
      answer: ({ count }) => count,
      wrongAnswers: (before) => [asked(before), before.blockCount],
      task: () => 'Raise minSize until splits are longer than blocks.',
      slider: 'minSize',
      solution: { conf: { [MIN]: 150 } },
      isMet: ({ facts }) => facts.splitSize > facts.blockSize,
      see: (reached) =>
        `With minSize at ${reached.splitSize}, you ask for ${asked(reached)} and get ${plural(reached.count, 'partition')}. minSize overrules both of the others, so it is the way to fewer partitions.`,
    },
    {
      start: { conf: { [MAX_SIZE.key]: 20 } },
      ask: (before) =>
        `Many articles give a formula with maxSize. Here \`split.maxsize\` is ${before.setup.conf[MAX_SIZE.key]}, yet textFile’s splits are ${before.splitSize} bytes. How long will newAPIHadoopFile’s be?`,
      answer: ({ splitSize }) => bytes(splitSize),
      wrongAnswers: (before) => [before.splitSize, before.totalSize].map(bytes),
      task: () => 'In the call above the tabs, change the reader to newAPIHadoopFile.',
      solution: { read: { api: 'newAPIHadoopFile' } },
      isMet: ({ facts }) => facts.reasons?.api === 'newAPIHadoopFile',
      see: (reached, before) =>
        `Now the split size is ${bytes(reached.splitSize)}, which gives ${plural(reached.count, 'partition')}. The step began with ${before.count}. That formula belongs to Hadoop’s newer API. textFile uses the older one, and never heeds maxSize.`,
    },
  ],
} satisfies Lesson
