// Tells the example's files from the user's. The worker finds the places, so that the page can judge a path at once.
import { isRefusal } from '../core/model/errors'
import { pathsOf } from '../core/readers/traits'
import { HDFS, WORKING_FOLDER, locate, type FileNode, type Namespace, type Node } from '../core/fs/namespace'
import { parsePath, printPath, resolveAgainst } from '../core/fs/path'
import { Conf } from '../core/model/settings/conf'
import { DEFAULT_FS } from '../core/model/settings/rows/listing'
import { EXAMPLE } from './example'
import type { Setup } from '../core/model/scenario'

/** The files and folders that hold nothing but the example's files. */
export type ExamplePlaces = string[] | 'everywhere'

export const EXAMPLE_FOLDER = `${HDFS}/data`

/** An example's file may be edited, but one that grows by more than this holds the user's own text. */
export const MAX_EXAMPLE_GROWTH = 4096

export function isEditOf(node: FileNode, originalSize: number): boolean {
  return node.origin === 'stored' && node.size <= originalSize + MAX_EXAMPLE_GROWTH
}

type IsExample = (path: string, file: FileNode) => boolean

/** Gives true if the whole of `node` is the example's, and otherwise the parts that are. It stops early outside `folders`. */
export function placesIn(path: string, node: Node, isExample: IsExample, folders: Set<string>): true | string[] {
  if (node.type === 'file') return isExample(path, node) || []
  const places: string[] = []
  let isWhole = true
  for (const [name, child] of node.children) {
    const found = placesIn(`${path}/${name}`, child, isExample, folders)
    if (found === true) places.push(`${path}/${name}`)
    else if (!folders.has(path)) return []
    else {
      isWhole = false
      for (const place of found) places.push(place)
    }
  }
  return isWhole || places
}

/** In the user's own workspace, the example is its one file, where it started. */
export function examplePlacesAtHome(namespace: Namespace): string[] {
  const [{ path, text = '' }] = EXAMPLE.files
  const file = namespace.get(path)
  if (file?.type !== 'file' || !isEditOf(file, text.length)) return []
  const found = placesIn(EXAMPLE_FOLDER, namespace.get(EXAMPLE_FOLDER)!, (_, node) => node === file, new Set())
  return [found === true ? EXAMPLE_FOLDER : path]
}

/** Whether the path can reach nothing but the example. A pattern counts only where it starts inside one of the places. */
export function readsExample(setup: Setup, places: ExamplePlaces): boolean {
  if (places === 'everywhere') return true
  try {
    const workingFolder = { ...parsePath(new Conf(setup).get(DEFAULT_FS)), path: WORKING_FOLDER }
    return pathsOf(setup.read).every((text) => {
      const path = resolveAgainst(workingFolder, parsePath(text))
      const authority = path.authority ?? (path.scheme === workingFolder.scheme ? workingFolder.authority : undefined)
      const { store, names } = locate(printPath({ ...path, authority }))
      const uri = [store, ...names, ''].join('/')
      // Braces can hide a step up from the parser.
      return !/\{.*\.\./s.test(text) && places.some((place) => uri.startsWith(`${place}/`))
    })
  } catch (error) {
    if (isRefusal(error)) return false
    throw error
  }
}
