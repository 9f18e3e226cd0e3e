import { plural, t } from '@lingui/core/macro'
import type { WriteFindings } from '../../core/explain/findings/writes'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { Marks, Wording } from './words'

function whyTiny({ cause, taskCount, folderCount }: WriteFindings['tinyFiles'], mark: Marks): string[] {
  const [tasks, folders] = [formatCount(taskCount), formatCount(folderCount)]
  const [coalesce, repartition, partitionBy] = ['coalesce', 'repartition', 'partitionBy'].map(mark.code)
  const option = mark.code('maxRecordsPerFile')
  switch (cause) {
    case 'tasks':
      return [
        t`Each task writes a file of its own.`,
        t`A ${coalesce} or a ${repartition} to fewer tasks gives fewer files.`,
      ]
    case 'tasksInEachFolder':
      return [
        t`Each of the ${tasks} tasks writes a file in every one of the ${folders} folders for which it has rows.`,
        t`A ${repartition} by the columns of ${partitionBy} gives one file in each folder.`,
      ]
    case 'folders':
      return [
        t`Each of the ${folders} folders needs a file, so only a ${partitionBy} with fewer values gives far fewer.`,
      ]
    case 'maxRecordsPerFile':
      return [t`A task starts a new file whenever it reaches ${option}, so a higher limit gives fewer files.`]
  }
}

export const WRITE_WORDING: Wording<WriteFindings> = {
  tinyFiles(values, mark) {
    const size = formatSize(values.medianBytes)
    return {
      title: values.isExact
        ? plural(values.fileCount, { other: 'The job writes # small files.' })
        : plural(values.fileCount, { other: 'The job probably writes # small files.' }),
      body: [t`Half of them are estimated at ${size} or less.`, ...whyTiny(values, mark)],
    }
  },

  emptyParts({ count, isFirstTaskOnly }, mark) {
    const call = mark.code('saveAsTextFile')
    return {
      title: plural(count, { one: '# part file has no record.', other: '# part files have no record.' }),
      body: [
        isFirstTaskOnly
          ? t`The first task of a DataFrame's write makes a file even when it has no rows. The other tasks do not.`
          : t`${call} writes a file for every task, even for one that has no record.`,
      ],
    }
  },

  idleTasks({ idleCount, taskCount, valueCount, isAtLeast }) {
    const tasks = formatCount(taskCount)
    return {
      title: isAtLeast
        ? plural(idleCount, {
            one: `At least # of ${tasks} tasks gets no rows.`,
            other: `At least # of ${tasks} tasks get no rows.`,
          })
        : plural(idleCount, { one: `# of ${tasks} tasks gets no rows.`, other: `# of ${tasks} tasks get no rows.` }),
      body: [
        plural(valueCount, {
          one: 'All rows with the same value go to one task, and there is only # value.',
          other: 'All rows with the same value go to one task, and there are # values.',
        }),
        taskCount - idleCount < valueCount &&
          t`Spark picks the task by a hash of the value, and some values get the same task.`,
      ],
    }
  },

  narrowedRead({ taskCount, partitionCount, bytes }, mark) {
    const [size, coalesce, repartition] = [
      formatSize(bytes),
      mark.code('coalesce'),
      mark.code(`repartition(${taskCount})`),
    ]
    return {
      title: plural(taskCount, { one: `One task reads all ${size}.`, other: `Only # tasks read all ${size}.` }),
      body: [
        plural(partitionCount, {
          other: `A ${coalesce} does not shuffle, so it also joins the # partitions of the read.`,
        }),
        t`With ${repartition} the read stays parallel, at the cost of a shuffle.`,
      ],
    }
  },

  modelledLines: () => ({
    title: t`Which lines go to which part is only a model.`,
    body: [
      t`A DataFrame sorts its rows by their hash before it deals them out, so Spark’s parts have the same numbers of lines, but other lines.`,
    ],
  }),

  droppedStep({ step }, mark) {
    const [call, repartition] = [mark.code(`${step.op}(${step.count ?? '…'})`), mark.code('repartition')]
    return {
      title: t`Spark leaves out ${call}.`,
      body: [t`A DataFrame's optimizer drops a step that a later ${repartition} undoes, or that would change nothing.`],
    }
  },
}
