// Hadoop's tools print a path bare when it is on fs.defaultFS, so that setting names the store of such a listing.
import { UNNAMED_HDFS } from '../core/fs/made-up-places'
import { HDFS } from '../core/fs/namespace'
import type { Setup } from '../core/model/scenario'
import { DEFAULT_FS } from '../core/model/settings/rows/listing'
import { settingFor } from '../core/model/settings/table'
import type { Listing } from './listings/listing'
import { storeOf } from './listings/uris'

/** The first of `confs` that has the setting decides. */
export function onDefaultStore(listing: Listing, confs: Array<Setup['conf']>): Listing {
  const [, value = ''] = confs.flatMap(Object.entries<string>).find(([key]) => settingFor(key) === DEFAULT_FS) ?? []
  const store = /^[a-z][a-z\d+.-]*:\/\/[\w.@:-]+(?=\/|$)/i.exec(value.trim())?.[0].toLowerCase()
  if (!store || store === HDFS || store.startsWith('file:')) return listing
  // fsck names the host, and leaves only the port open.
  const bare = listing.madeUp.filter((uri) => uri === UNNAMED_HDFS || uri === store.replace(/:\d+$/, ''))
  // Files that are on that store already could clash with those that would move there.
  const isTaken = !bare.includes(store) && listing.roots.some((root) => storeOf(root) === store)
  if (bare.length !== 1 || isTaken) return listing
  const moved = (uri: string): string => (storeOf(uri) === bare[0] ? store + uri.slice(bare[0].length) : uri)
  return {
    ...listing,
    files: listing.files.moved(moved),
    roots: listing.roots.map(moved),
    emptyFolders: listing.emptyFolders.map(moved),
    unlistedFolders: listing.unlistedFolders.map(moved),
    madeUp: listing.madeUp.filter((uri) => uri !== bare[0]).map(moved),
  }
}
