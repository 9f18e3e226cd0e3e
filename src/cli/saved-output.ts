import { createHash } from 'node:crypto'
import { codecFor } from '../core/codecs/table'
import type { Namespace } from '../core/fs/namespace'
import { UNHURRIED } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import { checkCanSave } from '../core/output/obstacle'
import { OUTPUT_LIMITS } from '../core/output/output-writer'
import { commitOutput, prepareSave, writeOutput } from '../core/output/save'
import { DEFAULT_ACCESS } from '../core/formats/file-access'
import { Conf } from '../core/model/settings/conf'
import { blobSource } from '../stores/blob-source'

export interface SavedFile {
  name: string
  sha256?: string
}

/** Node keeps a Blob in memory. */
const MAX_WRITTEN_BYTES = 2 ** 30

async function digestOf(name: string, blob: Blob, conf: Conf): Promise<string> {
  const digest = createHash('sha256')
  const source = blobSource(blob, name)
  const whole = { start: 0, length: blob.size }
  const stream = await codecFor(name, conf.release)?.open(source, whole, DEFAULT_ACCESS.bufferSize, UNHURRIED)
  if (!stream) for await (const chunk of source.chunks(0, blob.size)) digest.update(chunk)
  else for (let bytes = await stream.fill(); bytes.length > 0; bytes = await stream.fill()) digest.update(bytes)
  return digest.digest('hex')
}

/** What `saveAsTextFile` leaves. Without steps it follows `textFile`, whichever call reads. Without bytes, the names alone. */
export async function savedOutput(namespace: Namespace, { setup }: Conf): Promise<SavedFile[]> {
  checkCanSave(setup.read)
  const conf = new Conf(setup.steps?.length ? setup : { ...setup, read: { ...setup.read, api: 'textFile' } })
  const save = await prepareSave(namespace, conf, setup.save!.path)
  checkLimit(OUTPUT_LIMITS.parts, save.output.fileCount)
  const { files, totalSize } = save.output.stage.input
  if (files.some(({ node }) => !node.source) || totalSize > MAX_WRITTEN_BYTES) {
    const unwritten = { file: true, checksum: save.target.hasChecksumFiles }
    const { folder } = await commitOutput(save, () => unwritten, UNHURRIED)
    return [...folder.root.keys()].sort().map((name) => ({ name }))
  }

  const { committer, blobOf } = await writeOutput(save, false, UNHURRIED)
  const { root } = committer.folder
  const output: SavedFile[] = []
  for (const name of [...root.keys()].sort()) {
    const file = root.get(name)!
    // Compressors differ in their bytes, so the checksums of compressed parts say nothing.
    if (file instanceof Map || (save.output.codec && name.startsWith('.part'))) output.push({ name })
    else output.push({ name, sha256: await digestOf(name, blobOf(file), conf) })
  }
  return output
}
