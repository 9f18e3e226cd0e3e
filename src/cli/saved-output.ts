import { createHash } from 'node:crypto'
import { codecFor } from '../core/codecs/table'
import type { Namespace } from '../core/fs/namespace'
import { UNHURRIED } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import { OUTPUT_LIMITS } from '../core/output/part-files'
import { prepareSave, runJob, writeOutput } from '../core/output/save'
import { DEFAULT_FORMAT } from '../core/formats/format'
import { Conf } from '../core/model/settings/conf'
import { textFile } from '../core/readers/text-file/text-file'
import { blobSource } from '../stores/blob-source'

export interface SavedFile {
  name: string
  sha256?: string
}

/** Node keeps a Blob in memory. */
const MOST_WRITTEN_BYTES = 2 ** 30

async function digestOf(name: string, blob: Blob, conf: Conf): Promise<string> {
  const digest = createHash('sha256')
  const source = blobSource(blob, name)
  const whole = { start: 0, length: blob.size }
  const stream = await codecFor(name, conf.release)?.open(source, whole, DEFAULT_FORMAT.bufferSize, UNHURRIED)
  if (!stream) for await (const chunk of source.chunks(0, blob.size)) digest.update(chunk)
  else for (let fill = await stream.fill(); fill.length > 0; fill = await stream.fill()) digest.update(fill)
  return digest.digest('hex')
}

/** What `textFile(…).saveAsTextFile(…)` leaves, whichever call the scenario reads with. Without bytes, the names alone. */
export async function savedOutput(namespace: Namespace, { setup }: Conf): Promise<SavedFile[]> {
  const conf = new Conf({ ...setup, read: { ...setup.read, api: 'textFile' } })
  const save = prepareSave(namespace, conf, textFile, setup.save!.path)
  checkLimit(OUTPUT_LIMITS.parts, save.plan.packing.partitionCount)
  const { files, totalSize } = save.plan.splits.input
  if (files.some(({ node }) => !node.source) || totalSize > MOST_WRITTEN_BYTES) {
    const unwritten = { file: true, checksum: save.target.hasChecksumFiles }
    const { folder } = await runJob(save, async () => unwritten, unwritten)
    return [...folder.root.keys()].sort().map((name) => ({ name }))
  }

  const { committer, blobOf } = await writeOutput(save, false, UNHURRIED)
  const { root } = committer.folder
  const output: SavedFile[] = []
  for (const name of [...root.keys()].sort()) {
    const file = root.get(name)!
    // Compressors differ in their bytes, so the checksums of compressed parts say nothing.
    if (file instanceof Map || (save.codec && name.startsWith('.part'))) output.push({ name })
    else output.push({ name, sha256: await digestOf(name, blobOf(file), conf) })
  }
  return output
}
