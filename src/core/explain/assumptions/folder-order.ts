// A real disk lists a folder in no fixed order, and Splitscope lists it by name.
import { randomLcg, shuffler } from 'd3'
import { resolvePath } from '../../fs/file-systems'
import { globStatus } from '../../fs/glob-status'
import type { Namespace } from '../../fs/namespace'
import { storeFor } from '../../fs/stores'
import type { Job } from '../../model/job'
import type { Conf } from '../../model/settings/conf'
import { pathsOf } from '../../readers/traits'
import { layOut, type InputFile } from '../../splits/input'
import type { Plan } from '../../splits/plan'
import { countWith, planBudget } from './replan'

const isOnDisk = (scheme: string): boolean => storeFor(scheme).order === 'none'
const folderOf = ({ path }: InputFile): string => path.slice(0, path.lastIndexOf('/'))

/** The files that a path names itself. From Hadoop 3 on, the matches of a glob are sorted. */
function fixedPaths(namespace: Namespace, conf: Conf): Set<string> {
  return new Set(
    pathsOf(conf.setup.read).flatMap((text) => {
      const { fileSystem, path } = resolvePath(namespace, conf, text)
      const { matches, isPattern } = globStatus(fileSystem, path, conf.release)
      return isPattern && conf.release === '2.4' ? [] : matches.map((match) => match.path)
    }),
  )
}

/** The input in runs, within each of which a disk may choose any order. */
function runsOf(files: InputFile[], fixed: Set<string>): InputFile[][] {
  const runs: InputFile[][] = []
  let openFolder: string | undefined
  for (const file of files) {
    const folder = isOnDisk(file.scheme) && !fixed.has(file.path) ? folderOf(file) : undefined
    if (folder === undefined || folder !== openFolder) runs.push([])
    runs.at(-1)!.push(file)
    openFolder = folder
  }
  return runs
}

/** The counts of some of the orders that a disk may choose: by name, by size either way, and at random. */
export async function countsByOrder(namespace: Namespace, plan: Plan, conf: Conf, job: Job): Promise<Set<number>> {
  const { input } = plan.splits
  const counts = new Set([plan.packing.partitionCount])
  if (!input.schemes.some(isOnDisk)) return counts
  const runs = runsOf(input.files, fixedPaths(namespace, conf))
  if (runs.length === input.files.length) return counts
  const shuffle = shuffler(randomLcg(0.5))
  const bySize = [1, -1].map((sign) => (run: InputFile[]) => run.sort((a, b) => sign * (a.node.size - b.node.size)))
  // A new order also gathers the files by host anew, which costs several plans.
  for (let trial = 0; trial < Math.max(bySize.length, planBudget(input, 0) / 4); trial++) {
    const reorder = bySize[trial] ?? shuffle
    const count = await countWith(layOut(runs.flatMap((run) => reorder(run))), conf.setup, job)
    if (count !== undefined) counts.add(count)
  }
  return counts
}
