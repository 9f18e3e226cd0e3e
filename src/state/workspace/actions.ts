import { t } from '@lingui/core/macro'
import { WORKING_FOLDER } from '../../core/fs/namespace'
import { literalGlob } from '../../core/fs/path'
import type { Placed } from '../../worker/files/manage'
import { answered, notify } from '../notices/notices'
import { setRead, useScenario } from '../scenario/scenario'
import { ask } from '../worker/ask'
import { runWork } from '../worker/work'
import { cancelReadFiles, readFiles } from './input'
import { useTemporary } from './temporary'
import { askToPersist } from './storage'

/** The path argument that means just this entry. A store's own path lacks the slash of its root. */
export function literalPathOf(path: string): string {
  return literalGlob(path.split('/').length > 3 ? path : `${path}/`)
}

const isInput = (path: string): boolean => useScenario.getState().setup.read.path === literalPathOf(path)

/** The entry that is the input already keeps its call. */
export async function makeInput(path: string): Promise<void> {
  if (isInput(path)) cancelReadFiles()
  else await readFiles(literalPathOf(path))
}

/** What was just made on HDFS becomes the input. A copy of the input keeps its call. */
export async function showPlaced({ path, isRenamed }: Placed, original?: string): Promise<void> {
  askToPersist()
  if (original !== undefined && isInput(original)) setRead({ path: literalPathOf(path) })
  else await readFiles(literalPathOf(path))
  if (isRenamed)
    notify({ tone: 'info', text: t`That name was taken, so the new file or folder is ${path}. Nothing was replaced.` })
}

export async function putOnHdfs(path: string, folder = WORKING_FOLDER): Promise<void> {
  const { temporary } = useTemporary.getState()
  const outcome = await runWork('files.put', { path, folder }, { label: t`Copying` })
  if (answered(outcome) && temporary === useTemporary.getState().temporary) await showPlaced(outcome.answer, path)
}

/** The input follows an entry that is renamed or moved. */
export async function followMove(from: string, to: string): Promise<void> {
  const pathNow = (): string => useScenario.getState().setup.read.path
  const pathBefore = pathNow()
  const outcome = await ask('editing.pathAfterMove', { from, to })
  if (answered(outcome) && pathNow() === pathBefore) setRead({ path: outcome.answer })
}
