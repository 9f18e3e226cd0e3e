// The groups of a whole input. They depend on no plan, so a slider step only looks them up.
import { ReadAhead } from '../../model/bytes/read-ahead'
import { SparkError } from '../../model/errors'
import type { Job } from '../../model/job'
import type { ColumnarName } from '../../model/layout'
import { Recent, oncePer } from '../../model/recent'
import type { Input, InputFile } from '../../splits/input'
import { canCount, type Format } from '../format'
import { FooterGroups, ModelledGroups, type FileGroups, type NumberedGroup } from './file-groups'

/** For a format that has `layoutOf`. */
export const columnarNameOf = ({ name }: Format): ColumnarName => name as ColumnarName

const footerGroupsOf = oncePer((_node: object) => new WeakMap<object, FooterGroups>())

/** Absent for a file with neither a footer nor a model. It throws what reading the footer does. */
export async function groupsOf(format: Format, file: InputFile): Promise<FileGroups | undefined> {
  const { node } = file
  if (!canCount(format, file)) return modelOf(format, file)
  const layout = (await format.layoutOf!(file))!
  const known = footerGroupsOf(node)
  if (!known.has(layout)) known.set(layout, new FooterGroups(layout, node.size))
  return known.get(layout)
}

function modelOf(format: Format, { node }: InputFile): FileGroups | undefined {
  const { rowGroupSize } = format
  return rowGroupSize ? new ModelledGroups(columnarNameOf(format), node.size, rowGroupSize) : undefined
}

/** Sums over the files before each one, and last of all over every file. */
type Sums = Float64Array

export interface InputGroups {
  format: ColumnarName
  files: Array<FileGroups | undefined>
  /** Files on which a task fails or stops early, so that only the reading can count their rows. */
  damaged: Set<number>
  rowsBefore: Sums
  groupsBefore: Sums
  /** Of files whose groups are not known, and of those whose groups are a model. */
  unknownBefore: Sums
  modelledBefore: Sums
  /** Of the files that are not empty. */
  fileCount: number
  unknownFileCount: number
  isModel: boolean
  /** Of the groups that have rows. No plan has more tasks with rows than this. */
  groupCount: number
  groupBytes: number
  largest?: NumberedGroup & { file: number }
}

function addGroups(all: InputGroups, groups: FileGroups, file: number, fileSize: number): void {
  // A model's first group is as large as any.
  for (let nth = 0; nth < (groups.layout ? groups.count : 1); nth++) {
    const group = groups.at(nth)
    if (group.rows === 0) continue
    const { largest } = all
    if (!largest || group.end - group.start > largest.end - largest.start) all.largest = { ...group, file }
    all.groupCount += groups.layout ? 1 : groups.count
    all.groupBytes += groups.layout ? group.end - group.start : fileSize
  }
}

async function gather(format: Format, { files }: Input, job: Job): Promise<InputGroups> {
  const sums = (): Sums => new Float64Array(files.length + 1)
  const all: InputGroups = {
    format: columnarNameOf(format),
    files: [],
    damaged: new Set(),
    rowsBefore: sums(),
    groupsBefore: sums(),
    unknownBefore: sums(),
    modelledBefore: sums(),
    fileCount: 0,
    unknownFileCount: 0,
    isModel: false,
    groupCount: 0,
    groupBytes: 0,
  }
  const ahead = new ReadAhead(files, (file) => format.readAhead?.(file))
  for (const [index, file] of files.entries()) {
    const [{ size }, hasFooter] = [file.node, canCount(format, file)]
    if (hasFooter || index % 1024 === 0) await job.pace()
    if (hasFooter) ahead.reach(index)
    let groups: FileGroups | undefined
    try {
      if (size > 0) groups = hasFooter ? await groupsOf(format, file) : modelOf(format, file)
    } catch (error) {
      if (!(error instanceof SparkError)) throw error
    }
    if (size > 0 && hasFooter && !format.isExact(file)) all.damaged.add(index)
    if (size > 0) all.fileCount++
    if (groups) addGroups(all, groups, index, size)
    all.files.push(groups)
    all.rowsBefore[index + 1] = all.rowsBefore[index] + (groups?.rowsBefore(groups.count) ?? 0)
    all.groupsBefore[index + 1] = all.groupsBefore[index] + (groups?.count ?? 0)
    all.unknownBefore[index + 1] = all.unknownBefore[index] + Number(size > 0 && !hasFooter && !groups)
    all.modelledBefore[index + 1] = all.modelledBefore[index] + Number(!!groups && !groups.layout)
  }
  all.unknownFileCount = all.unknownBefore[files.length]
  all.isModel = all.modelledBefore[files.length] > 0
  return all
}

const gatheredFor = oncePer((_input: Input) => new Recent<string, InputGroups>(2))
const keyOf = ({ id, rowGroupSize }: Format): string => `${id} ${rowGroupSize}`

export const isGathered = (format: Format, input: Input): boolean => !!gatheredFor(input).get(keyOf(format))

/** The first call reads every footer. */
export async function inputGroupsOf(format: Format, input: Input, job: Job): Promise<InputGroups> {
  const [gathered, key] = [gatheredFor(input), keyOf(format)]
  return gathered.get(key) ?? gathered.set(key, await gather(format, input, job))
}
