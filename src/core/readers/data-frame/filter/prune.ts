// Spark's PartitioningAwareFileIndex.prunePartitions.
import { folderAbove } from '../../../fs/file-index/partition-folders'
import { oncePer } from '../../../model/recent'
import type { Conf } from '../../../model/settings/conf'
import { ANSI_ENABLED } from '../../../model/settings/rows/data-frame'
import type { InputFile, Pruned } from '../../../splits/input'
import type { FrameInput } from '../data-frame'
import { parseFilter } from './parse'
import { columnsIn } from './partition-columns'
import { folderFilterOf } from './predicate'

/** What a filter did, for the reasons of a plan. */
export interface Pruning {
  listedFileCount: number
  keptFileCount: number
  folderCount: number
  keptFolderCount: number
  /** The columns inside the files that it tests. Rows are counted before those tests. */
  dataColumns: string[]
}

/** For each file, its place among the partition folders. Where there are none, all files count as one folder. */
export const folderIndexesOf = oncePer(({ files, partitionFolders }: FrameInput) => {
  const indexes = new Map(partitionFolders.map(({ path }, index) => [path, index]))
  const found = new Uint32Array(files.length)
  if (indexes.size === 0) return found
  files.forEach(({ status }, file) => {
    const isBesidePrevious = status.parent && status.parent === files[file - 1]?.status.parent
    found[file] = isBesidePrevious ? found[file - 1] : (indexes.get(folderAbove(status.path)) ?? 0)
  })
  return found
})

export function prune(
  listed: FrameInput,
  filter: string,
  conf: Conf,
): { files: InputFile[]; pruned: Pruned; pruning: Pruning } {
  const { release } = conf
  const condition = parseFilter(filter, release)
  const dialect = { release, isAnsi: conf.get(ANSI_ENABLED) }
  const { keeps, dataColumns } = folderFilterOf(condition, columnsIn(listed, conf), dialect)
  const { partitionFolders } = listed
  const isKept = Array.from({ length: Math.max(1, partitionFolders.length) }, (_, folder) => keeps(folder))
  const folderIndexes = folderIndexesOf(listed)
  const files = listed.files.filter((_, file) => isKept[folderIndexes[file]])
  const dropped = partitionFolders.filter((_, folder) => !isKept[folder])
  return {
    files,
    pruned: { listed, folders: new Set(dropped.map(({ node }) => node)) },
    pruning: {
      listedFileCount: listed.files.length,
      keptFileCount: files.length,
      folderCount: partitionFolders.length,
      keptFolderCount: partitionFolders.length - dropped.length,
      dataColumns,
    },
  }
}
