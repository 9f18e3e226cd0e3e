import { t } from '@lingui/core/macro'
import { WORKING_FOLDER } from '../../core/fs/namespace'
import { literalGlob } from '../../core/fs/path'
import { recursively } from '../../core/readers/traits'
import type { Placed } from '../../worker/files/manage'
import { answered, notify } from '../notices/notices'
import { setRead, updateSetup, useScenario } from '../scenario/scenario'
import { runWork } from '../worker/work'
import { useTemporary } from './temporary'
import { askToPersist } from './storage'

/** The path argument that means just this entry. A store's own path lacks the slash of its root. */
function literalPathOf(path: string): string {
  return literalGlob(path.split('/').length > 3 ? path : `${path}/`)
}

export function makeInput(path: string): void {
  setRead({ path: literalPathOf(path) })
}

/** What was just made on HDFS becomes the input. */
export function showPlaced({ path, isRenamed, hasSubfolders }: Placed): void {
  askToPersist()
  updateSetup((setup) => {
    const moved = { ...setup, read: { ...setup.read, path: literalPathOf(path) } }
    return hasSubfolders ? recursively(moved) : moved
  })
  if (isRenamed)
    notify({ tone: 'info', text: t`That name was taken, so the new file or folder is ${path}. Nothing was replaced.` })
}

export async function putOnHdfs(path: string, folder = WORKING_FOLDER): Promise<void> {
  const { temporary } = useTemporary.getState()
  const outcome = await runWork('files.put', { path, folder }, { label: t`Copying` })
  if (answered(outcome) && temporary === useTemporary.getState().temporary) showPlaced(outcome.answer)
}

/** The input follows an entry that is renamed or moved. */
export function followMove(from: string, to: string): void {
  const [old, { path }] = [literalPathOf(from), useScenario.getState().setup.read]
  if (`${path}/`.startsWith(`${old}/`)) setRead({ path: literalPathOf(to) + path.slice(old.length) })
}
