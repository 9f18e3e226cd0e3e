// The whole workspace as one file: a line of heading, an index in JSON, and the stored files' bytes end to end.
import { InputError } from '../../core/model/errors'
import { LOCAL, Namespace, isLocal } from '../../core/fs/namespace'
import { nameOf } from '../../core/fs/path'
import { LIMITS, checkLimit } from '../../core/model/limits'
import { Spool, handOver } from '../../core/output/spool'
import type { SavedSetup } from '../../example/example-sizes'
import { nodeOf, scenarioFileOf } from '../../core/fs/scenario-files'
import { setupOf, type ScenarioFile } from '../../core/model/scenario'
import { parseScenario } from '../../core/model/schema'
import { blobSource } from '../../stores/blob-source'
import { leavesOf } from '../../stores/edits'
import type { Workspace, Writing } from '../../stores/workspace'
import { filesOf } from './entries'
import { FILE_LIMITS } from './limits'
import { contentOf } from './merge'
import { mergeWorkspaces } from './merge-workspaces'

const VERSION = 1
const HEADING = /^splitscope-workspace (\d+) (\d+)\n/
const MAX_HEADING_BYTES = 64

interface Index {
  scenario: unknown
  /** The slider values that are not in force. */
  aside?: unknown
  /** Places in the scenario's files. The bytes of the stored ones follow, in this order. */
  stored: number[]
  dropped: number[]
}

/** Dropped files, of which an export has only the names and sizes. */
export interface DroppedFiles {
  count: number
  firstName?: string
}

export interface Exported {
  blob: Blob
  dropped: DroppedFiles
}

export function droppedIn(namespace: Namespace): DroppedFiles {
  const root = namespace.get(LOCAL)
  const dropped = root ? filesOf(root, LOCAL).filter(([, { origin }]) => origin === 'dropped') : []
  return { count: dropped.length, firstName: dropped.length > 0 ? nameOf(dropped[0][0]) : undefined }
}

export async function exportArchive(
  namespace: Namespace,
  { aside, ...setup }: SavedSetup,
  job: Writing,
): Promise<Blob> {
  const files: ScenarioFile[] = []
  const index: Index = { scenario: { version: 1, ...setup, files }, aside, stored: [], dropped: [] }
  const bytes = new Spool()
  for (const [store, root] of [...namespace.stores]) {
    for (const [path, node] of [...leavesOf(root, store)]) {
      await job.pace()
      if (node.type === 'folder') {
        files.push({ path: `${path}/` })
        continue
      }
      const content = await contentOf(node)
      if (content.origin === 'stored' || content.origin === 'dropped') index[content.origin].push(files.length)
      if (content.origin === 'stored') await bytes.append([content.blob])
      files.push(scenarioFileOf(path, node))
    }
  }
  const json = new Blob([JSON.stringify(index)])
  checkLimit(FILE_LIMITS.indexBytes, json.size)
  const heading = new Blob([`splitscope-workspace ${VERSION} ${json.size}\n`])
  return handOver([heading, json, ...bytes.finish()], 'application/octet-stream')
}

async function readArchive(file: File): Promise<{ namespace: Namespace; setup: SavedSetup }> {
  const { name } = file
  const [heading, version, indexBytes] = HEADING.exec(await file.slice(0, MAX_HEADING_BYTES).text()) ?? []
  if (!heading) throw new InputError('notAnExport', { name })
  if (Number(version) > VERSION) throw new InputError('newerExport', { name })
  checkLimit(FILE_LIMITS.indexBytes, Number(indexBytes))
  let at = heading.length + Number(indexBytes)
  if (at > file.size) throw new InputError('truncatedExport', { name })
  const json = await file.slice(heading.length, at).text()
  let index: { scenario: unknown; aside: unknown; stored: Set<number>; dropped: Set<number> }
  try {
    const { scenario, aside, stored, dropped } = JSON.parse(json) as Index
    index = { scenario, aside, stored: new Set(stored), dropped: new Set(dropped) }
  } catch {
    throw new InputError('damagedExport', { name })
  }
  const scenario = parseScenario(index.scenario)
  checkLimit(LIMITS.files, scenario.files.length)

  const namespace = new Namespace()
  for (const [place, entry] of scenario.files.entries()) {
    const { path } = entry
    const node = nodeOf(entry)
    if (path.endsWith('/')) namespace.mkdirs(path)
    else if (index.stored.has(place)) {
      namespace.put(path, {
        ...node,
        origin: 'stored',
        source: blobSource(file.slice(at, (at += node.size)), nameOf(path)),
      })
    } else namespace.put(path, index.dropped.has(place) ? { ...node, origin: 'dropped' } : node)
  }
  if (at !== file.size) throw new InputError(at > file.size ? 'truncatedExport' : 'damagedExport', { name })
  return { namespace, setup: { ...setupOf(scenario), aside: index.aside } }
}

export interface Imported {
  setup: SavedSetup
  addedCount: number
  renamedCount: number
  firstRenamed?: string
  /** Of the added files, those that were dropped and have come without their bytes. */
  droppedCount: number
  /** Of the added files, output on file:///, which is not saved in the browser. */
  localCount: number
}

export async function importArchive(workspace: Workspace, file: File, job: Writing): Promise<Imported> {
  const archive = await readArchive(file)
  await workspace.refresh()
  const { changes, setup, copies } = await mergeWorkspaces(workspace.namespace, archive.namespace, archive.setup, job)
  await workspace.apply(changes, job)
  const puts = changes.filter((change) => change.op === 'put')
  return {
    setup,
    addedCount: puts.length,
    renamedCount: copies.length,
    firstRenamed: copies[0],
    droppedCount: puts.filter(({ content }) => content.origin === 'dropped').length,
    localCount: puts.filter(({ path, content }) => content.origin === 'stored' && isLocal(path)).length,
  }
}
