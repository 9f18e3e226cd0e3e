import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { BLOCK, TRAINS, asked, onHdfs } from '../material'

export default {
  title: 'Blocks are storage, splits are work',
  summary: 'Two ways to cut one file, for two different reasons.',
  scenario: onHdfs([TRAINS], 96, 1),
  steps: [
    {
      ask: (before, after) =>
        `HDFS stores this ${before.totalSize}-byte file in ${before.blockCount} {block|blocks}. Spark reads it as ${before.count} {split|splits}, one task each. How many splits will there be with blocks of ${after.blockSize} bytes?`,
      answer: ({ count }) => count,
      wrongAnswers: (before, after) => [before.count, after.count + before.count],
      task: (_, after) => `Set blockSize to ${after.blockSize}, with the slider or its box.`,
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 48 } },
      isMet: ({ facts }, _, after) => facts.blockSize === after.blockSize,
      see: (reached) =>
        `${plural(reached.blockCount, 'block')}, and ${plural(reached.count, 'split')}. By default a split is one block long, so that a task can run where its bytes are stored. Each split becomes one {partition}.`,
    },
    {
      ask: (before, after) =>
        `Back to ${before.blockCount} blocks. If you ask Spark for ${asked(after)} partitions, how many blocks will the file have?`,
      answer: ({ blockCount }) => blockCount,
      wrongAnswers: (before, after) => [after.count, after.count + before.blockCount],
      task: () => 'Raise minPartitions until there are more splits than blocks.',
      slider: 'minPartitions',
      solution: { read: { minPartitions: 9 } },
      isMet: ({ facts }, before) => facts.blockSize === before.blockSize && facts.count > facts.blockCount,
      see: (reached) =>
        `Still ${reached.blockCount} blocks, now read as ${reached.count} splits. Blocks are fixed when a file is written. Splits are only a plan for reading it, made anew for each job.`,
    },
  ],
} satisfies Lesson
