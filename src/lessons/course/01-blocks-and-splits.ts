import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { BLOCK, TRAINS, onHdfs } from '../material'

export default {
  title: () => t`Blocks are storage, splits are work`,
  summary: () => t`Two ways to cut one file, for two different reasons.`,
  scenario: onHdfs([TRAINS], 96, 1),
  steps: [
    {
      ask: ({ totalSize, blockCount, count }, { blockSize }) =>
        t`HDFS stores this ${totalSize}-byte file in ${plural(blockCount, { one: '# [block](block)', other: '# [blocks](block)' })}. Spark reads it as ${plural(count, { one: '# [split](split)', other: '# [splits](split)' })}, one task each. How many splits will there be with blocks of ${plural(blockSize, { one: '# byte', other: '# bytes' })}?`,
      answer: ({ count }) => count,
      wrongAnswers: (before, after) => [before.count, after.count + before.count],
      task: (_, { blockSize }) => t`Set blockSize to ${blockSize}, with the slider or its box.`,
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 48 } },
      isMet: ({ facts }, _, after) => facts.blockSize === after.blockSize,
      see: ({ blockCount, count }) =>
        t`${plural(blockCount, { one: '# block', other: '# blocks' })}, and ${plural(count, { one: '# split', other: '# splits' })}. By default a split is one block long, so that a task can run where its bytes are stored. Each split becomes one [partition](partition).`,
    },
    {
      ask: ({ blockCount }, { minPartitions }) =>
        t`The file again has ${plural(blockCount, { one: '# block', other: '# blocks' })}. If you ask Spark for ${plural(minPartitions, { one: '# partition', other: '# partitions' })}, how many blocks will the file have?`,
      answer: ({ blockCount }) => blockCount,
      wrongAnswers: (before, after) => [after.count, after.count + before.blockCount],
      task: () => t`Raise minPartitions until there are more splits than blocks.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 9 } },
      isMet: ({ facts }, before) => facts.blockSize === before.blockSize && facts.count > facts.blockCount,
      see: ({ blockCount, count }) =>
        t`Still ${plural(blockCount, { one: '# block', other: '# blocks' })}, now read as ${plural(count, { one: '# split', other: '# splits' })}. Blocks are fixed when a file is written. Splits are only a plan for reading it, which each job makes again.`,
    },
  ],
} satisfies Lesson
