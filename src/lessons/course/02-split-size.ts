import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { MAX_SIZE } from '../../core/model/settings/rows/splitting'
import { MIN, TRAINS, bytes, hasSameReader, isGoalDeciding, onHdfs } from '../material'

export default {
  title: () => t`Who decides the split size`,
  summary: () => t`Three numbers compete, and a fourth is ignored.`,
  scenario: onHdfs([TRAINS], 64, 2),
  steps: [
    {
      ask: ({ blockSize, totalSize }, { minPartitions }) =>
        t`A split is the smaller of [blockSize](blockSize), here ${blockSize}, and [goalSize](goalSize): the file’s ${plural(totalSize, { one: '# byte', other: '# bytes' })} divided by minPartitions. How long is a split when minPartitions is ${minPartitions}?`,
      answer: ({ splitSize }) => bytes(splitSize),
      wrongAnswers: (before, after) => [before.blockSize, after.minPartitions].map(bytes),
      task: () => t`Raise minPartitions until the “decides” mark moves to it.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 8 } },
      isMet: ({ facts }) => isGoalDeciding(facts),
      see: ({ minPartitions, splitSize }) =>
        t`With minPartitions at ${minPartitions}, the split size is ${plural(splitSize, { one: '# byte', other: '# bytes' })}. goalSize can make splits smaller than a block, but never larger.`,
    },
    {
      start: { read: { minPartitions: 8 } },
      ask: ({ minPartitions }, { minSize }) =>
        t`You ask for ${plural(minPartitions, { one: '# partition', other: '# partitions' })}, and set [minSize](minSize) to ${minSize}. How many do you get?`,
      answer: ({ count }) => count,
      wrongAnswers: (before) => [before.minPartitions, before.blockCount],
      task: () => t`Raise minSize until splits are longer than blocks.`,
      slider: 'minSize',
      solution: { conf: { [MIN]: 150 } },
      isMet: ({ facts }) => facts.splitSize > facts.blockSize,
      see: ({ minSize, minPartitions, count }) =>
        t`With minSize at ${minSize}, you ask for ${minPartitions} and get ${plural(count, { one: '# partition', other: '# partitions' })}. minSize overrules both blockSize and goalSize, so it is the way to get fewer partitions.`,
    },
    {
      start: { conf: { [MAX_SIZE.key]: 20 } },
      ask({ setup, splitSize }) {
        const maxSize = setup.conf[MAX_SIZE.key]
        return t`Many articles give a formula with maxSize. Here \`split.maxsize\` is ${maxSize}, yet textFile’s splits are ${plural(splitSize, { one: '# byte', other: '# bytes' })}. How long will newAPIHadoopFile’s be?`
      },
      answer: ({ splitSize }) => bytes(splitSize),
      wrongAnswers: (before) => [before.splitSize, before.totalSize].map(bytes),
      task: () => t`In the call above the tabs, change the reader to newAPIHadoopFile.`,
      solution: { read: { api: 'newAPIHadoopFile' } },
      isMet: hasSameReader,
      see: ({ splitSize, count }, { count: countBefore }) =>
        t`Now the split size is ${plural(splitSize, { one: '# byte', other: '# bytes' })}, which gives ${plural(count, { one: '# partition', other: '# partitions' })}. The step began with ${countBefore}. That formula belongs to Hadoop’s newer API. textFile uses the older one, which ignores maxSize.`,
    },
  ],
} satisfies Lesson
