import { plural, t } from '@lingui/core/macro'
import type { ImportFindings } from '../../core/explain/findings/imports'
import { formatCount } from '../../core/model/sizes'
import type { Wording } from './words'

function possibleCounts({ minPartitionCount, maxPartitionCount: max, kind }: ImportFindings['roundedSizes']): string {
  const min = formatCount(minPartitionCount)
  const isOneCount = minPartitionCount === max
  if (kind === 'tried' && isOneCount) {
    return plural(max, {
      one: 'The sizes that Splitscope tried within the rounding all gave # partition; others may give more or fewer.',
      other:
        'The sizes that Splitscope tried within the rounding all gave # partitions; others may give more or fewer.',
    })
  }
  if (kind === 'tried') {
    return plural(max, {
      one: `The sizes that Splitscope tried within the rounding gave ${min} to # partition; others may give more or fewer.`,
      other: `The sizes that Splitscope tried within the rounding gave ${min} to # partitions; others may give more or fewer.`,
    })
  }
  if (isOneCount) return t`Whatever the true sizes, the count is ${min}.`
  if (kind === 'exact') {
    return plural(max, {
      one: `The true sizes can give ${min} to # partition.`,
      other: `The true sizes can give ${min} to # partitions.`,
    })
  }
  return plural(max, {
    one: `The true count lies within ${min} to # partition.`,
    other: `The true count lies within ${min} to # partitions.`,
  })
}

export const IMPORT_WORDING: Wording<ImportFindings> = {
  roundedSizes(values) {
    const { count } = values
    return {
      title: plural(count, { one: '# size is rounded.', other: '# sizes are rounded.' }),
      body: [possibleCounts(values), t`A listing in plain bytes gives exact splits.`],
    }
  },

  listedFiles: ({ count }) => ({
    title: plural(count, { one: '# file is known by size only.', other: '# files are known by size only.' }),
    body: [t`Spark plans its splits from sizes, but there is no content to show or save.`],
  }),
}
