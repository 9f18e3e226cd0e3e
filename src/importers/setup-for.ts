import { isHidden } from '../core/fs/list-status'
import { literalGlob } from '../core/fs/path'
import { recursively } from '../core/readers/traits'
import type { Setup } from '../core/model/scenario'
import type { Listing } from './listings/listing'
import { modelledName, type ImportedSettings } from './settings/keep-modelled'

/** A path argument that reads a folder, whatever its name. */
function argumentFor(root: string): { path: string; isAbove: boolean } {
  const [scheme, , authority, ...all] = root.split('/')
  // No argument can name a folder with a colon, so Spark has to reach it from a parent folder.
  const colonAt = all.findIndex((name) => name.includes(':'))
  const names = colonAt < 0 ? all : all.slice(0, colonAt)
  // A hidden folder "does not exist", but what is in it does.
  const inside = isHidden(names.at(-1) ?? '') ? '/*' : ''
  return { path: `${scheme}//${authority}/${literalGlob(names.join('/'))}${inside}`, isAbove: colonAt >= 0 }
}

export type ListingShape = Pick<Listing, 'roots' | 'hasSubfolders' | 'racks'>

/** Reads a listing's root, recursively where there are subfolders. */
export function withListing(setup: Setup, { roots, hasSubfolders, racks }: ListingShape): Setup {
  const targets = roots.map(argumentFor)
  const read = { ...setup.read, path: targets.map(({ path }) => path).join(',') }
  const moved = { ...setup, read, racks: racks ? { ...setup.racks, ...racks } : setup.racks }
  return hasSubfolders || targets.some(({ isAbove }) => isAbove) ? recursively(moved) : moved
}

/** Each imported setting takes the place of all its other spellings. */
export function withSettings(setup: Setup, { conf }: Pick<ImportedSettings, 'conf'>): Setup {
  const replaced = new Set(Object.keys(conf).map(modelledName))
  const others = Object.entries(setup.conf).filter(([key]) => !replaced.has(modelledName(key)))
  return { ...setup, conf: { ...Object.fromEntries(others), ...conf } }
}
