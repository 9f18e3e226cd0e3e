import { plural, t } from '@lingui/core/macro'
import type { Lesson } from '../lesson'
import { BLOCK, DATA, TRAINS, listed, onHdfs } from '../material'

export default {
  title: () => t`The 10% slack`,
  summary: () => t`Why a file can be longer than its only split should be.`,
  scenario: onHdfs([TRAINS, { path: `${DATA}/digits.txt`, text: '1\r\n2\r\n3' }], 260, 1, TRAINS.path),
  steps: [
    {
      ask: ({ blockCount, count }, { totalSize }) =>
        t`This file has ${plural(blockCount, { one: '# block', other: '# blocks' })} but only ${plural(count, { one: '# split', other: '# splits' })}, because Hadoop avoids a tiny last split. How much longer than a split must its ${plural(totalSize, { one: '# byte', other: '# bytes' })} be to get cut?`,
      answer: () => t`more than 10%`,
      wrongAnswers: () => [t`more than 50%`, t`one byte`],
      task: () => t`Lower blockSize until a second split appears.`,
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 246 } },
      isMet: ({ facts }, before) =>
        facts.count > before.count && facts.blockSize < before.blockSize && facts.splitSize === facts.blockSize,
      see({ totalSize, splitSize, partitions }) {
        const ratio = (totalSize / splitSize).toFixed(3)
        const lastLength = partitions.at(-1)!.length
        return t`${plural(totalSize, { one: '# byte is', other: '# bytes are' })} ${ratio} splits of ${splitSize}. That is more than the [slack](slack) allows, so Hadoop cuts the file, and the last split gets ${plural(lastLength, { one: '# byte', other: '# bytes' })}.`
      },
    },
    {
      start: { read: { path: `${DATA}/digits.txt` } },
      ask: ({ totalSize }, { minPartitions }) =>
        t`This file has ${plural(totalSize, { one: '# byte', other: '# bytes' })}. You ask for ${plural(minPartitions, { one: '# partition', other: '# partitions' })}. How many do you get?`,
      answer: ({ count }) => count,
      wrongAnswers: (before, after) => [after.minPartitions, before.count],
      task: (_, { minPartitions }) => t`Set minPartitions to ${minPartitions}.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 2 } },
      isMet: ({ facts }, _, after) => facts.minPartitions === after.minPartitions && facts.count === after.count,
      see({ minPartitions, count, splitSize, partitions }) {
        const lengths = listed(partitions.map(({ length }) => length))
        return t`You asked for ${minPartitions} and got ${count}. Their lengths in bytes are ${lengths}. [goalSize](goalSize) rounds down to ${splitSize}, and what is left over is more than the slack allows.`
      },
    },
  ],
} satisfies Lesson
