import { locate, type Namespace } from '../../core/fs/namespace'
import { checkLimit } from '../../core/model/limits'
import { Spool, handOver } from '../../core/output/spool'
import type { Writing } from '../../stores/workspace'
import { zipOfFiles } from '../save/output-files'
import { filesOf, nodeAt, sizeOf, sourceOf } from './entries'
import { FILE_LIMITS } from './limits'

/** A file as it is, or a folder as a ZIP. */
export async function download(
  namespace: Namespace,
  path: string,
  job: Writing,
): Promise<{ blob: Blob; name: string }> {
  const node = nodeAt(namespace, path)
  const name = locate(path).names.at(-1) ?? 'files'
  const files = filesOf(node, name)
  const entries = files.map(([at, file]) => ({ name: at, node: file, source: sourceOf(at, file) }))
  checkLimit(FILE_LIMITS.generatedDownload, sizeOf(files.filter(([, { origin }]) => origin === 'generated')))
  if (node.type === 'folder') return { blob: await zipOfFiles(entries, job), name: `${name}.zip` }

  const [{ source }] = entries
  const spool = new Spool()
  let doneBytes = 0
  for await (const bytes of source.blob ? [] : source.chunks(0, source.size)) {
    await job.pace()
    await spool.write({ bytes })
    job.progress({ doneBytes: (doneBytes += bytes.length), totalBytes: source.size })
  }
  // Without a type, a browser adds .txt to a name that has no ending.
  return { blob: await handOver(source.blob ? [source.blob] : spool.finish(), 'application/octet-stream'), name }
}
