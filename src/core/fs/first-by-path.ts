import { oncePer } from '../model/recent'
import type { FileStatus } from './list-status'

const placeOfFirst = oncePer((files: readonly FileStatus[]): number => {
  let first = 0
  for (let at = 0; at < files.length;) {
    // Names decide within a folder, which spares making a million paths.
    const { parent } = files[at]
    let own = at++
    for (; parent && files[at]?.parent === parent; at++) if (files[at].name! < files[own].name!) own = at
    if (files[own].path < files[first].path) first = own
  }
  return first
})

/** By Java's order of strings, which is JavaScript's too. */
export const firstByPath = <File extends FileStatus>(files: readonly File[]): File | undefined =>
  files[placeOfFirst(files)]
