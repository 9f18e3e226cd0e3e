import { SparkError } from '../../model/errors'
import { resolvePath } from '../../fs/file-systems'
import { globStatus } from '../../fs/glob-status'
import { storeFor } from '../../fs/stores'
import { pathsOf } from '../../readers/traits'
import type { Namespace } from '../../fs/namespace'
import { Conf } from '../../model/settings/conf'
import { detailsOf } from '../../readers/details'
import type { Input } from '../../splits/input'
import { readerOf } from '../../readers/readers'

const MAX_LEVELS = 4

/** A real disk lists a folder in no fixed order. From Hadoop 3 on, the matches of a glob are sorted. */
function dependsOnDisk(namespace: Namespace, conf: Conf, text: string): boolean {
  const { fileSystem, path } = resolvePath(namespace, conf, text)
  if (storeFor(fileSystem.type.home).order !== 'none') return false
  const { matches, isPattern } = globStatus(fileSystem, path, conf.release)
  return (isPattern && conf.release === '2.4') || matches.some(({ node }) => node.type === 'folder')
}

function listsTheSame(namespace: Namespace, { files }: Input, { setup }: Conf, path: string): boolean {
  const conf = new Conf({ ...setup, read: { ...setup.read, path } })
  const listed = readerOf(conf).list(namespace, conf).files
  return listed.length === files.length && listed.every((file, index) => file.path === files[index].path)
}

/**
 * A path argument that lists the input in this same order on a real disk: the one given, with a glob after each local
 * folder. Absent where there is none.
 */
export function pathInFixedOrder(namespace: Namespace, input: Input, conf: Conf): string | undefined {
  const { read } = conf.setup
  if (input.files.length < 2 || !input.schemes.includes('file')) return read.path
  const mayGlob = conf.release !== '2.4' && !detailsOf(conf).code.needsFolder?.(input)
  let texts = pathsOf(read)
  try {
    for (let level = 0; level <= MAX_LEVELS; level++) {
      const unordered = texts.map((text) => dependsOnDisk(namespace, conf, text))
      if (unordered.includes(true))
        texts = texts.map((text, at) => (unordered[at] ? `${text.replace(/\/$/, '')}/*` : text))
      else if (level === 0) return read.path
      else return listsTheSame(namespace, input, conf, texts.join(',')) ? texts.join(',') : undefined
      if (!mayGlob) break
    }
  } catch (error) {
    // A glob fails where a folder does not, such as on an empty one or on a name with a colon.
    if (!(error instanceof SparkError)) throw error
  }
  return undefined
}
