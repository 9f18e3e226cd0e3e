import { HDFS, WORKING_FOLDER, locate, type FileNode, type Namespace } from '../../core/fs/namespace'
import { EXAMPLE_FOLDER } from '../../example/example-places'
import { freeName } from '../../stores/names'
import type { Change, Workspace, Writing } from '../../stores/workspace'
import { contentOf } from './merge'

export interface CopiedFiles {
  count: number
  firstPath: string
}

/** Every lesson has a /data, and the user's own is no place for its files. Only files on HDFS are saved with their bytes. */
function homePathOf(path: string): string {
  const { store, names } = locate(path)
  const staysPut = store === HDFS && !`${path}/`.startsWith(`${EXAMPLE_FOLDER}/`)
  return staysPut ? path : [HDFS + WORKING_FOLDER, ...names].join('/')
}

/** `path`, with another name for each folder that meets a file, and for the file if it meets anything. */
function freePlace(namespace: Namespace, taken: Set<string>, path: string): string {
  const { store, names } = locate(path)
  let place = store
  for (const [depth, name] of names.entries()) {
    const isTaken = (other: string): boolean => {
      const there = namespace.get(`${place}/${other}`)
      return taken.has(`${place}/${other}`) || (depth < names.length - 1 ? there?.type === 'file' : !!there)
    }
    place += `/${freeName(name, isTaken)}`
  }
  return place
}

/** Copies what the user made in a temporary workspace into their own, where it replaces nothing. */
export async function copyMadeFiles(
  home: Workspace,
  files: Array<[path: string, file: FileNode]>,
  job: Writing,
): Promise<CopiedFiles> {
  const taken = new Set<string>()
  const changes: Change[] = []
  for (const [from, file] of files) {
    const path = freePlace(home.namespace, taken, homePathOf(from))
    taken.add(path)
    changes.push({ op: 'put', path, content: await contentOf(file), blockSize: file.blockSize })
    await job.pace()
  }
  await home.apply(changes, job)
  return { count: files.length, firstPath: [...taken][0] }
}
