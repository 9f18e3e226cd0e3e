import { create } from 'zustand'
import { WORKING_FOLDER } from '../core/fs/namespace'
import { literalGlob } from '../core/fs/path'
import { recursively } from '../core/fs/recursive'
import { EXAMPLE } from '../core/scenario/example'
import { withSetting } from '../core/settings/conf'
import { HDFS_BLOCK_SIZE } from '../core/settings/rows/splitting'
import { formatSize } from '../core/sizes'
import type { Placed } from '../worker/files/manage'
import { answered, notify } from './notices'
import { setRead, updateSetup, useScenario } from './scenario'
import { transfer } from './transfers'
import { useVisit } from './visit'
import { askToPersist } from './workspace-storage'

/** The entry that this tab last moved, or with no `to` deleted. An open editor follows it. */
export const useLastMove = create<{ from: string; to?: string }>(() => ({ from: '' }))

/** The example's tiny block suits a file up to about this size. */
const MOST_EXAMPLE_BYTES = 64 * 1024

/** The path argument that means just this entry. A store's own path lacks the slash of its root. */
function literalPathOf(path: string): string {
  return literalGlob(path.split('/').length > 3 ? path : `${path}/`)
}

export function makeInput(path: string): void {
  setRead({ path: literalPathOf(path) })
}

/** What was just made on HDFS becomes the input. */
export function showPlaced({ path, isRenamed, size, hasSubfolders }: Placed): void {
  askToPersist()
  const { key, byDefault } = HDFS_BLOCK_SIZE
  const outgrowsExample = size > MOST_EXAMPLE_BYTES && useScenario.getState().setup.conf[key] === EXAMPLE.conf[key]
  updateSetup((setup) => {
    const moved = { ...setup, read: { ...setup.read, path: literalPathOf(path) } }
    const sized = outgrowsExample ? withSetting(moved, HDFS_BLOCK_SIZE, undefined) : moved
    return hasSubfolders ? recursively(sized) : sized
  })
  if (isRenamed) notify({ tone: 'info', text: `That name was taken, so both are kept. The new one is ${path}.` })
  else if (outgrowsExample) notify({ tone: 'info', text: `blockSize is now HDFS’s usual ${formatSize(byDefault)}.` })
}

export async function putOnHdfs(path: string, folder = WORKING_FOLDER): Promise<void> {
  const { visit } = useVisit.getState()
  const outcome = await transfer('Copying', 'files.put', { path, folder })
  if (answered(outcome) && visit === useVisit.getState().visit) showPlaced(outcome.answer)
}

/** The input follows an entry that is renamed or moved. */
export function followMove(from: string, to: string): void {
  useLastMove.setState({ from, to })
  const [old, { path }] = [literalPathOf(from), useScenario.getState().setup.read]
  if (`${path}/`.startsWith(`${old}/`)) setRead({ path: literalPathOf(to) + path.slice(old.length) })
}
