import { InputError } from '../../core/model/errors'
import { HDFS, locate } from '../../core/fs/namespace'
import { checkLimit } from '../../core/model/limits'
import { FILE_LIMITS } from './limits'

/** A path as the user types it: a full URI, a path from the root, or one from the folder `base`. */
export function typedPath(text: string, base: string): string {
  const typed = text.trim()
  if (typed === '') throw new InputError('nameMissing')
  checkLimit(FILE_LIMITS.pathLength, typed.length)
  const home = locate(base).store
  const uri = /^[a-z][a-z0-9+.-]*:\//i.test(typed) ? typed : typed.startsWith('/') ? home + typed : `${base}/${typed}`
  const { store, names } = locate(uri.replace(/^hdfs:\/(\/\/|(?!\/))/i, `${HDFS}/`))
  if (store !== home) throw new InputError('pathOnOtherStore', { store: home })
  return [store, ...names].join('/')
}

/** A path for something new, which HDFS itself would take. */
export function newPath(text: string, base: string): string {
  const path = typedPath(text, base)
  const { names } = locate(path)
  if (names.length === 0) throw new InputError('nameMissingAfterSlash')
  if (names.some((name) => name.includes(':'))) throw new InputError('colonInName')
  return path
}
