import type { ByteSource } from '../core/model/bytes/source'
import { decodeText } from '../core/model/bytes/utf8'
import { isRefusal } from '../core/model/errors'
import { FileSystems, resolvePath } from '../core/fs/file-systems'
import { detailsOf } from '../core/readers/details'
import { pathsOf } from '../core/readers/traits'
import { sortedNames } from '../core/fs/name-order'
import { locate, type Namespace, type Node } from '../core/fs/namespace'
import { childPath, printPath } from '../core/fs/path'
import type { Conf } from '../core/model/settings/conf'
import { toBase64 } from '../core/model/bytes/base64'

/** The bytes that a file has beyond what `scenarioFileOf` says. */
export function ownSourceOf(node: Node | undefined): ByteSource | undefined {
  return node?.type === 'file' && !node.source?.lineLength ? node.source : undefined
}

/** As text where that loses no byte. */
export async function contentOf(source: ByteSource): Promise<{ text: string } | { base64: string }> {
  const bytes = await source.read(0, source.size)
  const text = decodeText(bytes)
  return text.includes('\ufffd') ? { base64: toBase64(bytes) } : { text }
}

/** The file or folder at which each path's search starts: all that stands before its first pattern. */
function startsOf(namespace: Namespace, conf: Conf): string[] {
  return pathsOf(conf.setup.read).flatMap((typed) => {
    try {
      const full = printPath(detailsOf(conf).inputPaths(new FileSystems(namespace, conf), conf, typed)[0])
      const { fileSystem, path } = resolvePath(namespace, conf, full)
      const patternAt = path.path.search(/[{[*?\\]/)
      return fileSystem.store + (patternAt < 0 ? path.path : path.path.slice(0, path.path.lastIndexOf('/', patternAt)))
    } catch (error) {
      // The receiver meets the same error, with no files at all.
      if (isRefusal(error)) return []
      throw error
    }
  })
}

/** Every file and empty folder that the path could lead to, read or not, by its URI. A folder's ends in a slash. */
export function withinReach(namespace: Namespace, conf: Conf): Map<string, Node> {
  const found = new Map<string, Node>()
  const seen = new Set<Node>()
  function walk(path: string, node: Node | undefined): void {
    if (node?.type === 'file') found.set(path, node)
    if (node?.type !== 'folder' || seen.has(node)) return
    seen.add(node)
    if (node.children.size === 0) found.set(childPath(path, ''), node)
    for (const name of sortedNames(node)) walk(childPath(path, name), node.children.get(name))
  }
  for (const start of startsOf(namespace, conf)) {
    const { store, names } = locate(start)
    const node = namespace.get(start)
    walk(`${store}/${names.join('/')}`, node)
    // A store's root shows that the cluster has its connector, which decides the error for a missing path.
    if (!node && namespace.get(store)) found.set(`${store}/`, { type: 'folder', children: new Map() })
  }
  return found
}
