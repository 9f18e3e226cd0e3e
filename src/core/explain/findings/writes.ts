import { applying, finding, type Finding, type NoValues } from '../../model/finding'
import type { Step } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import type { WritePlan } from '../../output/write/write-plan'
import { parallelismOf } from '../../splits/parallelism'

export interface WriteFindings {
  tinyFiles: {
    fileCount: number
    isExact: boolean
    medianBytes: number
    taskCount: number
    folderCount: number
    cause: 'tasks' | 'tasksInEachFolder' | 'folders' | 'maxRecordsPerFile'
  }
  emptyParts: { count: number; isFirstTaskOnly: boolean }
  /** With `isAtLeast`, the values lie inside the files, and more tasks are idle if some of them collide. */
  idleTasks: { idleCount: number; taskCount: number; valueCount: number; isAtLeast: boolean }
  narrowedRead: { taskCount: number; partitionCount: number; bytes: number }
  droppedStep: { step: Step }
  modelledLines: NoValues
}

declare module '../../model/finding' {
  interface Findings extends WriteFindings {}
}

/** docs/saving.md states these. A file under the cost of opening one takes a reader longer to open than to read. */
const MANY_FILES = 20
const TINY_BYTES = 4 * 2 ** 20

function tinyFiles({ summary }: WritePlan): Finding | false {
  const { files, folders, sizes, maxRecordsPerFile = Infinity } = summary
  const fileCount = files.likely ?? 0
  if (fileCount < MANY_FILES || !sizes || sizes.median >= TINY_BYTES) return false
  const folderCount = folders?.likely ?? 1
  const isCut = (summary.rows ?? 0) / maxRecordsPerFile >= fileCount / 2
  const byFolders = !folders ? 'tasks' : fileCount < 2 * folderCount ? 'folders' : 'tasksInEachFolder'
  return finding('tinyFiles', 'warning', {
    fileCount,
    isExact: files.min === files.max,
    medianBytes: sizes.median,
    taskCount: summary.tasks.likely!,
    folderCount,
    cause: isCut ? 'maxRecordsPerFile' : byFolders,
  })
}

function emptyParts({ summary: { emptyFileCount: count, call } }: WritePlan): Finding | false {
  return count > 0 && finding('emptyParts', 'info', { count, isFirstTaskOnly: call === 'write' })
}

function idleTasks({ spreads, totals }: WritePlan): Finding | false {
  const spread = spreads.find(({ move }) => move?.kind === 'hash')
  if (spread?.move?.kind !== 'hash' || spread.taskRange.min !== spread.taskRange.max) return false
  const { hashed } = spread.move
  const valueCount = new Set(totals.map(({ key }) => hashed.groupOf(key))).size * hashed.dataValues
  const [taskCount, isAtLeast] = [spread.tasks.length, !!spread.uncertainty]
  const idleCount = isAtLeast ? taskCount - valueCount : spread.tasks.sum(({ rows }) => Number(rows.max === 0))
  return idleCount > 0 && finding('idleTasks', 'warning', { idleCount, taskCount, valueCount, isAtLeast })
}

/** Whether a coalesce leaves cores idle that the read would have used. */
export function narrowsRead({ stages: { read, mapSide } }: WritePlan, conf: Conf): boolean {
  return mapSide.partitionCount < Math.min(read.partitionCount, Math.max(2, parallelismOf(conf)))
}

function narrowedRead(plan: WritePlan, conf: Conf): Finding | false {
  const { read, mapSide } = plan.stages
  const values = { taskCount: mapSide.partitionCount, partitionCount: read.partitionCount, bytes: read.input.totalSize }
  return narrowsRead(plan, conf) && finding('narrowedRead', values.taskCount === 1 ? 'warning' : 'info', values)
}

function modelledLines({ summary, stages }: WritePlan): Finding | false {
  const isSorted = stages.steps.some((stage) => stage.kind === 'roundRobin' && stage.sortsFirst)
  return summary.call === 'saveAsTextFile' && isSorted && finding('modelledLines', 'info', {})
}

/** Most serious first. */
export function writeFindings(plan: WritePlan, conf: Conf): Finding[] {
  const dropped = plan.stages.dropped.map((index) => finding('droppedStep', 'info', { step: conf.setup.steps![index] }))
  return applying(
    tinyFiles(plan),
    idleTasks(plan),
    narrowedRead(plan, conf),
    emptyParts(plan),
    modelledLines(plan),
    ...dropped,
  )
}
