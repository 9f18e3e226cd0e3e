import { plural, t } from '@lingui/core/macro'
import { MAX_PARTITION_BYTES } from '../../core/model/settings/rows/data-frame'
import type { Facts } from '../facts'
import type { Lesson } from '../lesson'
import { DATA, throughSparkRead } from '../material'
import { oneGroup, severalGroups } from '../parquet-files.json'

const files = [
  { path: `${DATA}/one-group.parquet`, base64: oneGroup },
  { path: `${DATA}/several-groups.parquet`, base64: severalGroups },
]
const busyCountOf = ({ count, emptyCount }: Facts): number => count - emptyCount

export default {
  title: () => t`Parquet tasks that read nothing`,
  summary: () => t`Spark cuts a file by size, but reads it by row group.`,
  scenario: throughSparkRead(files, { format: 'parquet', path: files[0].path }, 8192),
  steps: [
    {
      ask: ({ recordCount }, { splitSize, count }) =>
        t`This Parquet file keeps its ${plural(recordCount, { one: '# row', other: '# rows' })} in one row group. With maxPartitionBytes at ${splitSize}, Spark plans ${plural(count, { one: '# task', other: '# tasks' })}. How many of them get rows?`,
      answer: busyCountOf,
      wrongAnswers: (_, after) => [after.count, after.count - 1],
      task: () => t`Lower maxPartitionBytes until there are several partitions.`,
      slider: 'maxPartitionBytes',
      solution: { conf: { [MAX_PARTITION_BYTES.key]: 512 } },
      isMet: ({ facts }) => facts.emptyCount > 0,
      see: ({ count }) =>
        t`Only one of the ${plural(count, { one: '# task', other: '# tasks' })} gets rows. Spark cuts the file by size, before it reads the footer. The whole row group then goes to the split that holds its middle byte, and the other tasks find nothing.`,
    },
    {
      start: { read: { path: files[1].path } },
      ask: ({ groupCount }, { splitSize, count }) =>
        t`This file was written with ${plural(groupCount, { one: '# row group', other: '# row groups' })}. With maxPartitionBytes at ${splitSize}, Spark plans ${plural(count, { one: '# task', other: '# tasks' })}. How many of them get rows?`,
      answer: busyCountOf,
      wrongAnswers: (_, after) => [after.count, 1],
      task: () => t`Lower maxPartitionBytes until there are more partitions than row groups.`,
      slider: 'maxPartitionBytes',
      solution: { conf: { [MAX_PARTITION_BYTES.key]: 256 } },
      isMet: ({ facts }) => facts.emptyCount > 0 && facts.count > facts.groupCount,
      see(facts) {
        const { count } = facts
        const busyCount = busyCountOf(facts)
        return t`Rows reach ${busyCount} of the ${plural(count, { one: '# task', other: '# tasks' })}. No setting of the read gives more busy tasks than there are row groups. For more, write the file again with a smaller \`parquet.block.size\`.`
      },
    },
  ],
} satisfies Lesson
