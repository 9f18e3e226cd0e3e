// Holds the splits that a log names against the plan.
import { UNNAMED_BUCKET, UNNAMED_HDFS } from '../core/fs/made-up-places'
import { WORKING_FOLDER } from '../core/fs/namespace'
import { nameOf } from '../core/fs/path'
import type { Plan } from '../core/splits/plan'
import type { LoggedSplit } from './logged-splits'

export type SplitVerdict = { logged: LoggedSplit } & (
  | { code: 'planned'; split: number; partition: number }
  /** The plan has the file, and cuts it elsewhere. This is its split at the logged start. */
  | { code: 'cutElsewhere'; start: number; length: number }
  | { code: 'pastEnd'; size: number }
  | { code: 'noSuchFile' }
)

export interface FoundSplits {
  /** The first that the plan has, and the first that it lacks. */
  matched?: Extract<SplitVerdict, { code: 'planned' }>
  unmatched?: SplitVerdict
  count: number
  unmatchedCount: number
}

const URI = /^(?:([a-z][a-z\d+.-]*):(?:\/\/([^/]*))?)?(.*)$/is
/** One cluster has many names: those of its NameNodes, its name service and its mount table. */
const CLUSTER = /^(hdfs|viewfs|s?webhdfs)$/

/** Of what the importer made up, a log has the real name. */
function isSameFile(logged: string, planned: string): boolean {
  const [[, scheme, host = '', path], [, plannedScheme, plannedHost = '', plannedPath]] = [logged, planned].map((uri) =>
    URI.exec(uri)!,
  )
  const isSameStore =
    !scheme ||
    [UNNAMED_HDFS, UNNAMED_BUCKET].some((store) => planned.startsWith(`${store}/`)) ||
    host.toLowerCase() === plannedHost ||
    (CLUSTER.test(scheme) && CLUSTER.test(plannedScheme))
  const listed = plannedPath.replace(/^\/listed(-\d+)?(?=\/)/, '')
  const isBelow = listed.startsWith(`${WORKING_FOLDER}/`) && path.endsWith(listed.slice(WORKING_FOLDER.length))
  return isSameStore && (path === plannedPath || path === listed || isBelow)
}

function verdictOf(logged: LoggedSplit, files: number[], { splits, packing }: Plan): SplitVerdict {
  const sizeOf = (file: number): number => splits.input.files[file].node.size
  const there = files
    .filter((file) => splits.countIn(file) > 0 && logged.start + logged.length <= sizeOf(file))
    .map((file) => splits.at(splits.indexAt(file, logged.start)))
  const same = there.find(({ start, length }) => start === logged.start && length === logged.length)
  if (same) return { logged, code: 'planned', split: same.index, partition: packing.partitionOf(same.index) }
  if (there.length > 0) return { logged, code: 'cutElsewhere', start: there[0].start, length: there[0].length }
  const short = files.find((file) => logged.start + logged.length > sizeOf(file))
  return short === undefined ? { logged, code: 'noSuchFile' } : { logged, code: 'pastEnd', size: sizeOf(short) }
}

export function findSplits(logged: readonly LoggedSplit[], plan: Plan): FoundSplits {
  const { files } = plan.splits.input
  const byName = new Map(logged.map(({ path }): [string, number[]] => [nameOf(path), []]))
  files.forEach(({ path }, index) => byName.get(nameOf(path))?.push(index))
  const verdicts = logged.map((split) => {
    const same = byName.get(nameOf(split.path))!.filter((file) => isSameFile(split.path, files[file].path))
    return verdictOf(split, same, plan)
  })
  const unmatched = verdicts.filter(({ code }) => code !== 'planned')
  return {
    matched: verdicts.find((verdict) => verdict.code === 'planned'),
    unmatched: unmatched[0],
    count: verdicts.length,
    unmatchedCount: unmatched.length,
  }
}
