import { isRefusal } from '../model/errors'
import type { Conf } from '../model/settings/conf'
import { resolvePath } from './file-systems'
import { locate, type Namespace } from './namespace'
import { unescapeGlob } from './path'

interface InputPlace {
  /** The file or folder that a path names, as far as it is free of patterns. */
  place: string
  /** The rest of the path, from the slash before its first pattern. */
  pattern: string
}

/** Where one path leads. It gives `undefined` for a path that Spark refuses. */
export function placeOf(namespace: Namespace, conf: Conf, text: string): InputPlace | undefined {
  try {
    const { fileSystem, path } = resolvePath(namespace, conf, text)
    const parts = path.path.split('/')
    const names = parts.map((part) => part.replaceAll('{\\,}', ','))
    const patternAt = names.findIndex((name) => /[*?[{]/.test(name.replace(/\\./g, '')))
    const plain = (patternAt < 0 ? names : names.slice(0, patternAt)).map(unescapeGlob)
    return {
      place: [locate(fileSystem.store).store, ...plain.filter(Boolean)].join('/'),
      pattern: ['', ...parts.slice(plain.length)].join('/'),
    }
  } catch (error) {
    if (isRefusal(error)) return undefined
    throw error
  }
}
