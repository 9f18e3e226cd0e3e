import { defaultCall } from '../core/explain/inputs/default-call'
import { isLogFolder } from '../core/explain/inputs/table-logs'
import { isHidden } from '../core/fs/list-status'
import type { Namespace } from '../core/fs/namespace'
import { literalGlob } from '../core/fs/path'
import { namespaceOf } from '../core/fs/scenario-files'
import { UNHURRIED, type Job } from '../core/model/job'
import type { ScenarioFile, Setup } from '../core/model/scenario'
import type { InputCall } from '../core/readers/input-call'
import type { Listing } from './listings/listing'
import type { Paste } from './paste'
import { withListing, withSettings } from './setup-for'

/** A path argument that reads a folder, whatever its name. */
function argumentFor(root: string): string {
  const [scheme, , authority, ...all] = root.split('/')
  // No argument can name a folder with a colon, so Spark has to reach it from a parent folder.
  const colonAt = all.findIndex((name) => name.includes(':'))
  const names = colonAt < 0 ? all : all.slice(0, colonAt)
  // A hidden folder "does not exist", but what is in it does.
  const inside = isHidden(names.at(-1) ?? '') ? '/*' : ''
  return `${scheme}//${authority}/${literalGlob(names.join('/'))}${inside}`
}

/** The call that reads a listing's roots, once its files are in the namespace. */
export function listingCall(namespace: Namespace, setup: Setup, roots: string[], job: Job): Promise<InputCall> {
  return defaultCall(namespace, setup, roots.map(argumentFor).join(','), job)
}

/** A listing by itself, as `splitscope import` prints it. */
export async function listingScenario(blank: Setup, listing: Listing): Promise<Setup & { files: ScenarioFile[] }> {
  const { roots, racks, emptyFolders, unlistedFolders } = listing
  const logs = emptyFolders.concat(unlistedFolders).filter(isLogFolder)
  const files = [...listing.files, ...logs.map((folder) => ({ path: `${folder}/` }))]
  const call = await listingCall(namespaceOf(files), blank, roots, UNHURRIED)
  return { ...withListing(blank, { call, racks }), files }
}

/** A paste by itself. Its settings come first, because they bear on the call. */
export async function pasteScenario(blank: Setup, paste: Paste): Promise<Setup & { files: ScenarioFile[] }> {
  const setup = paste.settings ? withSettings(blank, paste.settings) : blank
  return paste.listing ? listingScenario(setup, paste.listing) : { ...setup, files: [] }
}
