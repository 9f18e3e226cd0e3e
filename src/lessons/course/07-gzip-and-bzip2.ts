import { plural } from '../../core/model/sizes'
import type { Lesson } from '../lesson'
// The same lines in base64, once through `gzip -9` and once through `bzip2 -1`.
import announcements from '../announcements.json'
import { DATA, asked, emptyOnes, onHdfs } from '../material'

const [GZIP, BZIP2] = [`${DATA}/announcements.gz`, `${DATA}/announcements.bz2`]

export default {
  title: 'gzip against bzip2',
  summary: 'Why one .gz is one task, while a .bz2 splits.',
  scenario: onHdfs(
    [
      { path: GZIP, base64: announcements.gzip },
      { path: BZIP2, base64: announcements.bzip2 },
    ],
    4096,
    1,
    GZIP,
  ),
  steps: [
    {
      ask: (before, after) =>
        `This gzip file holds ${before.recordCount} lines. You ask for ${asked(after)} partitions. How many do you get?`,
      answer: ({ count }) => count,
      wrongAnswers: (_, after) => [asked(after), asked(after) + 1],
      task: (_, after) => `Raise minPartitions to ${asked(after)} or more.`,
      slider: 'minPartitions',
      solution: { read: { minPartitions: 6 } },
      isMet: ({ facts }, before, after) => asked(facts) >= asked(after) && facts.paths[0] === before.paths[0],
      see: (reached) =>
        `Still ${plural(reached.count, 'partition')}. gzip refers back to earlier bytes all the way through, so it can only be read from the start. One core does all the work, at any size.`,
    },
    {
      start: { read: { minPartitions: 6 } },
      ask: (_, after) =>
        `bzip2 compresses in blocks, each behind a marker that a reader can search for. The same lines as .bz2 give ${after.count} splits. How many of them will have records?`,
      answer: (facts) => facts.count - emptyOnes(facts).length,
      wrongAnswers: (_, after) => [after.count, 1],
      task: () => 'Change the ending in the path from `.gz` to `.bz2`.',
      solution: { read: { path: BZIP2 } },
      isMet: ({ facts }, _, after) => facts.paths.join() === after.paths.join() && facts.count > 1,
      see: (reached) =>
        `${reached.count - emptyOnes(reached).length} of ${plural(reached.count, 'split')}, with ${reached.recordCount} records in all. Each bzip2 block goes to one split, as the new lane on the map shows, and a split that gets none is empty.`,
    },
  ],
} satisfies Lesson
