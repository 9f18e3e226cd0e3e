import { plural, t } from '@lingui/core/macro'
import type { GroupFindings } from '../../core/explain/findings/groups'
import { formatCount, formatSize } from '../../core/model/sizes'
import { modelText, rewriteText } from '../groups'
import type { Wording } from './words'

type EmptyTasks = GroupFindings['emptyTasks']

function emptyTitle({ count, partitionCount, isPartial, isModel }: EmptyTasks): string {
  const total = formatCount(partitionCount)
  if (partitionCount === 1 && !isModel) return t`The only task reads nothing.`
  if (isModel)
    return plural(count, {
      one: `In the model, # of ${total} tasks reads nothing.`,
      other: `In the model, # of ${total} tasks read nothing.`,
    })
  if (isPartial)
    return plural(count, {
      one: `At least # of ${total} tasks reads nothing.`,
      other: `At least # of ${total} tasks read nothing.`,
    })
  return plural(count, { one: `# of ${total} tasks reads nothing.`, other: `# of ${total} tasks read nothing.` })
}

function whyEmpty({ format, cause, firstPartition, splitSize }: EmptyTasks): string {
  const [partition, size] = [formatCount(firstPartition), formatSize(splitSize)]
  if (cause === 'skippedFile') return t`Partition ${partition} has a damaged file, which ignoreCorruptFiles skips.`
  if (cause === 'noRows') return t`Partition ${partition} has a file with no rows in it.`
  return {
    parquet: () =>
      t`Spark cuts splits of ${size} before it reads a footer, and a row group goes whole to the split that holds its middle. Partition ${partition} holds none.`,
    orc: () =>
      t`Spark cuts splits of ${size} before it reads a footer, and a stripe goes whole to the split that holds its start. Partition ${partition} holds none.`,
  }[format]()
}

export const GROUP_WORDING: Wording<GroupFindings> = {
  emptyTasks: (values, mark) => ({
    title: emptyTitle(values),
    body: [whyEmpty(values), !!values.rewriteSize && rewriteText(values.format, values.rewriteSize, mark.code)],
  }),

  hugeGroup({ format, isModel, isOnlyGroup, rewriteSize, ...values }, mark) {
    const [size, splitSize, name] = [formatSize(values.size), formatSize(values.splitSize), mark.name(values.name)]
    const [number, partition] = [formatCount(values.index), formatCount(values.partition)]
    const [title, which] = {
      parquet: () => [
        isModel ? t`In the model, one row group has ${size}.` : t`One row group has ${size}.`,
        isOnlyGroup ? t`It is the only row group of ${name}.` : t`It is row group ${number} of ${name}.`,
      ],
      orc: () => [
        isModel ? t`In the model, one stripe has ${size}.` : t`One stripe has ${size}.`,
        isOnlyGroup ? t`It is the only stripe of ${name}.` : t`It is stripe ${number} of ${name}.`,
      ],
    }[format]()
    return {
      title,
      body: [
        which,
        t`Partition ${partition} reads all of it, though a split is ${splitSize}, and no read setting can divide it.`,
        rewriteText(format, rewriteSize, mark.code),
      ],
    }
  },

  fewerGroupsThanCores({ format, isModel, groupCount, rewriteSize, splitSize, ...values }, mark) {
    const [cores, size] = [formatCount(values.cores), formatSize(rewriteSize)]
    return {
      title: {
        parquet: () =>
          plural(groupCount, {
            one: `There is # row group for ${cores} cores.`,
            other: `There are # row groups for ${cores} cores.`,
          }),
        orc: () =>
          plural(groupCount, {
            one: `There is # stripe for ${cores} cores.`,
            other: `There are # stripes for ${cores} cores.`,
          }),
      }[format](),
      body: [
        plural(groupCount, {
          one: 'No read setting gives more than # task with rows.',
          other: 'No read setting gives more than # tasks with rows.',
        }),
        rewriteText(format, rewriteSize, mark.code),
        splitSize >= 2 * rewriteSize && t`Then read them with a maxPartitionBytes of ${size}.`,
        t`Or call repartition after reading.`,
        isModel && mark.aside(modelText()),
      ],
    }
  },

  smallerSplitsAddNoRows({ partitionCount, isModel, ...values }, mark) {
    const parallelism = formatCount(values.parallelism)
    return {
      title: plural(partitionCount, {
        one: `You get # partition for a parallelism of ${parallelism}.`,
        other: `You get # partitions for a parallelism of ${parallelism}.`,
      }),
      body: [
        t`Spark does not cut finer than openCostInBytes. Setting that to 0 would give no more tasks with rows.`,
        isModel && mark.aside(modelText()),
      ],
    }
  },
}
