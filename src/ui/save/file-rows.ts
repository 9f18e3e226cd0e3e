// The picture has one row for each folder wherever the rows allow, however the worker has grouped the files.
import { groups, range, sum } from 'd3'
import type { FileGroup, Flow, Link } from '../../core/output/write/summary'

export interface FileRowGroup extends FileGroup {
  /** From the groups of the tasks that write it, in their order. */
  sources: Array<Omit<Link, 'to'>>
}

const MAX_ROWS = 16

function joined(members: FileRowGroup[]): FileRowGroup {
  const [first] = members
  const sources = members.flatMap((member) => member.sources)
  return {
    ...first,
    fileCount: sum(members, ({ fileCount }) => fileCount),
    task: members.every(({ task }) => task === first.task) ? first.task : undefined,
    rows: members.every(({ rows }) => rows !== undefined) ? sum(members, ({ rows }) => rows) : undefined,
    bytes: sum(members, ({ bytes }) => bytes),
    sources: groups(sources, ({ from }) => from).map(([from, each]) => ({
      from,
      bytes: sum(each, (one) => one.bytes),
    })),
  }
}

/** Deals the files of a group out to its folders, which stand for values that are not known. This is a model. */
function byValue(group: FileRowGroup): FileRowGroup[] {
  const { folderCount, fileCount, sources } = group
  const reach = Math.min(folderCount, Math.ceil(fileCount / sources.length))
  return range(folderCount).map((folder) => {
    const own = sources.flatMap(({ from, bytes }, nth) => {
      const firstFolder = Math.floor((nth * fileCount) / sources.length) % folderCount
      return (folder - firstFolder + folderCount) % folderCount < reach ? { from, bytes: bytes / reach } : []
    })
    const files = Math.floor(fileCount / folderCount) + Number(folder < fileCount % folderCount)
    const bytes = sum(own, (source) => source.bytes)
    return { folder: group.folder, folderCount: 1, fileCount: files, bytes, sources: own }
  })
}

export function fileRowsOf({ files, links }: Flow): FileRowGroup[] {
  const linked = files.map((group, nth) => ({ ...group, sources: links.filter(({ to }) => to === nth) }))
  const rows = groups(linked, (group, nth) => group.folder || (group.task ?? -1 - nth)).map(([, each]) => joined(each))
  const fits = rows.every(({ lastFolder }) => !lastFolder) && sum(rows, ({ folderCount }) => folderCount) <= MAX_ROWS
  return fits ? rows.flatMap((row) => (row.folderCount > 1 && row.sources.length > 0 ? byValue(row) : row)) : rows
}
