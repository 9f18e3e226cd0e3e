import { placeOf } from '../../core/fs/input-place'
import { locate, type Namespace } from '../../core/fs/namespace'
import { literalGlob } from '../../core/fs/path'
import type { Conf } from '../../core/model/settings/conf'
import { pathsOf } from '../../core/readers/traits'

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
      if (!to) continue
      const full = to + place.slice(end)
      const { store } = locate(full)
      const short = literalGlob(full.slice(store.length))
      // A path that had no scheme gets none, unless it needs one.
      const staysShort = !/^[^/]*:/.test(text) && placeOf(namespace, conf, short)?.place === full
      return (staysShort ? '' : store) + short + pattern
    }
    return text
  }
  return pathsOf(conf.setup.read).map(follow).join(',')
}
