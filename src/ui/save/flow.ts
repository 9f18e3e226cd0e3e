// Puts the worker's groups of tasks and files into words and colours for the picture.
import { plural, t } from '@lingui/core/macro'
import { range } from 'd3'
import type { Step } from '../../core/model/scenario'
import { formatCount, formatSize } from '../../core/model/sizes'
import { partName } from '../../core/output/names'
import { exactly } from '../../core/output/write/range'
import type { FileGroup, Flow, FlowStage, Link, TaskGroup, WriteSummary } from '../../core/output/write/summary'
import { partitionColor, type Color } from '../scene/colors'
import { visible } from '../shared/text'
import { stepText } from './call-text'
import { answerText, estimateText, filesText, foldersText, rowsText, tasksText } from './count-words'
import { fileRowsOf, type FileRowGroup } from './file-rows'
import type { FileRow, FlowColumn, FlowLink, FlowNode, FlowPicture } from './flow-scene'

export type Planned = WriteSummary & { flow: Flow }

/** Files are drawn one by one only while no row has more than this. */
const MAX_ICONS = 20

const linksOf = (links: Link[]): FlowLink[] => links.map(({ from, to, bytes }) => ({ from, to, weight: bytes }))

/** Single tasks have the colours that they have on the map. A colour for each group would only be noise. */
function colorOf(groups: TaskGroup[], nth = 0): Color {
  return partitionColor(groups.at(0)?.count === 1 ? nth : 0)
}

function taskNode(groups: TaskGroup[], nth: number, areTasks: boolean, summary: WriteSummary): FlowNode {
  const { first, count, emptyCount, rows, bytes } = groups[nth]
  const [from, to] = [first, first + count - 1].map(formatCount)
  const short = count === 1 ? from : `${from}–${to}`
  const one = areTasks ? t`task ${short}` : t`partition ${short}`
  const name = count === 1 ? one : areTasks ? t`tasks ${short}` : t`partitions ${short}`
  const isEmpty = emptyCount === count
  const amount = rows === undefined ? (isEmpty ? t`empty` : formatSize(Math.round(bytes))) : rowsText(rows, summary)
  return {
    weight: isEmpty ? 0 : bytes,
    color: colorOf(groups, nth),
    names: [`${name} · ${amount}`, `${short} · ${amount}`, name, short],
  }
}

function captionsOf({ isShuffle }: FlowStage, step: Step | undefined): string[] {
  if (!step) return []
  const call = stepText(step)
  return isShuffle
    ? [t`${call} shuffles every row`, t`${call} shuffles`, t`shuffle`]
    : [t`${call} joins partitions, with no shuffle`, t`${call}, no shuffle`, call, step.op]
}

/** The partitions before a coalesce are no tasks of their own: the tasks after it compute them. */
function stageColumn(planned: Planned, nth: number, steps: Step[]): FlowColumn {
  const { stages } = planned.flow
  const stage = stages[nth]
  const count = stage.taskCount
  const [isLast, reads] = [nth === stages.length - 1, !stages.slice(0, nth + 1).some((each) => each.isShuffle)]
  const areTasks = isLast || stages[nth + 1].isShuffle
  const plain = areTasks ? tasksText(exactly(count)) : plural(count, { one: '# partition', other: '# partitions' })
  const doing = reads
    ? isLast
      ? plural(count, { one: '# task reads and writes', other: '# tasks read and write' })
      : plural(count, { one: '# task reads', other: '# tasks read' })
    : isLast && plural(count, { one: '# task writes', other: '# tasks write' })
  const titles = stage.isModel ? [t`${plain}, in a model`, t`model`] : [(areTasks && doing) || plain, plain]
  return {
    titles: [...titles, formatCount(count)],
    nodes: stage.groups.map((_, row) => taskNode(stage.groups, row, areTasks, planned)),
    links: linksOf(stage.links),
    captions: captionsOf(stage, stage.step === undefined ? undefined : steps[stage.step]),
    isShuffle: stage.isShuffle,
  }
}

function fileNames({ folder, lastFolder, task, fileCount }: FileGroup, sources: TaskGroup[]): string[] {
  if (folder) {
    const [first, last] = [folder, lastFolder ?? ''].map(visible)
    return last
      ? [`${first} … ${last}`, `${first} … ${last.slice(last.lastIndexOf('=') + 1)}`, `${first} …`]
      : [`${first}/`]
  }
  if (task !== undefined) return [partName(task)]
  if (sources.length === 0) return [filesText(exactly(fileCount))]
  const [first, last] = [partName(sources[0].first), partName(sources.at(-1)!.first + sources.at(-1)!.count - 1)]
  return [`${first} … ${last.slice(last.indexOf('-') + 1)}`, `${first} …`]
}

const isCountKnown = ({ files }: WriteSummary): boolean => files.likely !== undefined || files.min === files.max

function fileNotes({ fileCount, folderCount, rows, bytes }: FileGroup, summary: WriteSummary): string[] {
  const count = Math.round(fileCount)
  const size = estimateText(bytes / Math.max(1, count))
  if (!isCountKnown(summary)) return [t`${{ total: estimateText(bytes) }} in all`]
  const number = filesText(exactly(count))
  if (count === 1 && rows !== undefined)
    return rows === 0 ? [rowsText(0, summary)] : [`${rowsText(rows, summary)} · ${size}`, size]
  const each = count === 1 ? size : t`${size} on average`
  const notes = [`${number} · ${each}`, number]
  if (folderCount === 1) return notes
  const folders = foldersText(exactly(Math.round(folderCount)))
  const spread = t`${number} in ${folders}`
  return [`${spread} · ${each}`, ...notes]
}

/** The files of a group take the colours of the tasks that write them. */
function fileRow(group: FileRowGroup, summary: Planned, hasIcons: boolean): FileRow {
  const writers = summary.flow.stages.at(-1)!.groups
  const { sources, fileCount } = group
  const count = hasIcons ? fileCount : 0
  const icons = range(count).map((nth) => ({
    color: colorOf(writers, sources[Math.floor((nth * sources.length) / count)]?.from),
    isHollow: group.rows === 0,
  }))
  return { notes: fileNotes(group, summary), icons }
}

export function pictureOf(planned: Planned, steps: Step[]): FlowPicture {
  const { stages } = planned.flow
  const writers = stages.at(-1)!.groups
  const files = fileRowsOf(planned.flow)
  const links = files.flatMap(({ sources }, to) => sources.map((source) => ({ ...source, to })))
  const hasIcons = isCountKnown(planned) && files.every(({ fileCount }) => fileCount <= MAX_ICONS)
  const nodes = files.map((group): FlowNode => {
    const { sources } = group
    return {
      weight: group.rows === 0 ? 0 : group.bytes,
      color: group.folder || sources.length !== 1 ? 'line-strong' : colorOf(writers, sources[0].from),
      names: fileNames(
        group,
        sources.map(({ from }) => writers[from]),
      ),
    }
  })
  const [fileCount, folderCount] = [answerText(planned), planned.folders && foldersText(planned.folders)]
  const titles = folderCount ? [t`${fileCount} in ${folderCount}`, fileCount] : [fileCount]
  return {
    columns: [...stages.map((_, nth) => stageColumn(planned, nth, steps)), { titles, nodes, links: linksOf(links) }],
    fileRows: files.map((group) => fileRow(group, planned, hasIcons)),
  }
}
