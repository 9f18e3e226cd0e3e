import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
import { BLOCK, DATA, TRAINS, asked, listed, onHdfs } from '../material'

export default {
  title: 'The 10% slack',
  summary: 'Why a file can be longer than its only split should be.',
  scenario: onHdfs([TRAINS, { path: `${DATA}/digits.txt`, text: '1\r\n2\r\n3' }], 260, 1, TRAINS.path),
  steps: [
    {
      ask: (before, after) =>
        `This file has ${before.blockCount} blocks but only ${plural(before.count, 'split')}: Hadoop will not leave a tiny tail. How much longer than a split must its ${after.totalSize} bytes be to get cut?`,
      answer: () => 'more than 10%',
      wrongAnswers: () => ['more than 50%', 'one byte'],
      task: () => 'Lower blockSize until a second split appears.',
      slider: 'blockSize',
      solution: { conf: { [BLOCK]: 246 } },
      isMet: ({ facts }, before) =>
        facts.count > before.count && facts.blockSize < before.blockSize && facts.splitSize === facts.blockSize,
      see: (reached) =>
        `${reached.totalSize} bytes are ${(reached.totalSize / reached.splitSize).toFixed(3)} splits of ${reached.splitSize}. That is past the {slack}, so Hadoop cuts, and the last split gets ${plural(reached.partitions.at(-1)!.length, 'byte')}.`,
    },
    {
      start: { read: { path: `${DATA}/digits.txt` } },
      ask: (before, after) =>
        `This file has ${before.totalSize} bytes. You ask for ${asked(after)} partitions. How many do you get?`,
      answer: ({ count }) => count,
      wrongAnswers: (before, after) => [asked(after), before.count],
      task: (_, after) => `Set minPartitions to ${asked(after)}.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 2 } },
      isMet: ({ facts }, _, after) => asked(facts) === asked(after) && facts.count === after.count,
      see: (reached) =>
        `You asked for ${asked(reached)} and got ${reached.count}. Their lengths in bytes are ${listed(reached.partitions.map(({ length }) => length))}. {goalSize} rounds down to ${reached.splitSize}, and what is left over is more than the slack can take.`,
    },
  ],
} satisfies Lesson
