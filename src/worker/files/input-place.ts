import { isRefusal } from '../../core/model/errors'
import { resolvePath } from '../../core/fs/file-systems'
import { pathsOf } from '../../core/readers/traits'
import { locate, type Namespace } from '../../core/fs/namespace'
import { literalGlob, unescapeGlob } from '../../core/fs/path'
import type { Conf } from '../../core/model/settings/conf'

interface InputPlace {
  /** The file or folder that a path names, as far as it is free of patterns. */
  place: string
  /** The rest of the path, from the slash before its first pattern. */
  pattern: string
}

function placeOf(namespace: Namespace, conf: Conf, text: string): InputPlace | undefined {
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

/** That of the first path. */
export function inputPlace(namespace: Namespace, conf: Conf): string | undefined {
  return placeOf(namespace, conf, pathsOf(conf.setup.read)[0])?.place
}

export function inputPlaces(namespace: Namespace, conf: Conf): Set<string> {
  return new Set(pathsOf(conf.setup.read).flatMap((text) => placeOf(namespace, conf, text)?.place ?? []))
}

/** The path argument that reads the same files once some have moved. `moves` gives the new path for an old one. */
export function pathAfter(namespace: Namespace, conf: Conf, moves: Map<string, string>): string {
  const follow = (text: string): string => {
    const { place = '', pattern } = placeOf(namespace, conf, text) ?? {}
    for (let end = place.length; end > 0; end = place.lastIndexOf('/', end - 1)) {
      const to = moves.get(place.slice(0, end))
      if (to) return literalGlob(to + place.slice(end)) + pattern
    }
    return text
  }
  return pathsOf(conf.setup.read).map(follow).join(',')
}
