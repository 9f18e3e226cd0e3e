import type { Bytes } from '../../core/model/bytes/source'
import { decodeText, settledLength } from '../../core/model/bytes/utf8'
import { InputError } from '../../core/model/errors'
import { locate } from '../../core/fs/namespace'
import { isHidden } from '../../core/fs/list-status'
import { literalGlob, nameOf } from '../../core/fs/path'
import type { Job } from '../../core/model/job'
import type { Algorithm } from '../../core/output/committer'
import { frameAt, type Frame } from '../../core/output/frame'
import { isPart } from '../../core/output/names'
import { filesOfTask, planDownload, zipOfOutput, type DownloadedFile } from '../../core/output/download'
import type { WriteProgress } from '../../core/output/output-writer'
import { breaksListing, prepareSave, targetOf, type SpoolRange } from '../../core/output/save'
import { settingsTurnedOnBy } from '../../core/output/save-settings'
import type { SaveCall, SaveCodec } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { MARK_SUCCESS } from '../../core/model/settings/rows/saving'
import { blobOf, openingOf, outputFiles, zipOfFiles, type OutputFile } from '../save/output-files'
import { saveInto, type SaveProgress } from '../save/store'
import type { Session } from '../session'

export async function zip(session: Session, _: null, job: Job<WriteProgress>): Promise<Blob> {
  const { plan, conf } = session.current
  return zipOfOutput(await planDownload(plan, conf, job), job, { marksSuccess: conf.get(MARK_SUCCESS) })
}

export async function part(session: Session, partition: number, job: Job<WriteProgress>): Promise<DownloadedFile[]> {
  const { plan, conf } = session.current
  const output = await planDownload(plan, conf, job)
  if (partition >= output.stage.partitionCount) throw new InputError('partitionGone', { partition })
  return filesOfTask(output, partition, job)
}

export async function run(session: Session, call: SaveCall, job: Job<SaveProgress>): Promise<string> {
  const { workspace } = session
  const conf = new Conf({ ...session.current.conf.setup, save: call })
  const save = await prepareSave(workspace.namespace, conf, call.path, job)
  const steps = await saveInto(workspace, save, job)
  const record = { algorithm: save.options.algorithm, partCount: save.output.fileCount, steps }
  session.commitLogs.set(workspace.namespace.get(save.target.uri)!, record)
  return save.target.path
}

export function codecSettings(_: Session, codec: SaveCodec): Array<[key: string, value: string]> {
  return settingsTurnedOnBy(codec)
}

export interface Destination {
  path: string
  uri: string
  /** The argument that reads just this folder. */
  readPath: string
  hasChecksumFiles: boolean
  /** Where the path exists: the first one like it that does not. */
  freePath?: string
  /** Where it holds the output of a save. */
  output?: { fileCount: number; partCount: number; size: number }
}

export function destination(session: Session, pathText: string): Destination {
  const { namespace } = session.workspace
  const { conf } = session.current
  const target = targetOf(namespace, conf, pathText)
  const stem = target.path.endsWith('/') ? `${target.path}output` : target.path.replace(/-\d+$/, '')
  let nth = 2
  while (namespace.get(targetOf(namespace, conf, `${stem}-${nth}`).uri)) nth++
  const files = outputFiles(namespace, target.uri)
  const parts = files.filter(({ name }) => isPart(name))
  const size = parts.reduce((sum, { node }) => sum + node.size, 0)
  return {
    ...target,
    // Hadoop drops a match whose own name is hidden, but goes through a hidden folder on the way to one.
    readPath: literalGlob(target.path) + (isHidden(nameOf(target.path)) ? '/part-*' : ''),
    freePath: namespace.get(target.uri) && `${stem}-${nth}`,
    output: files.length > 0 ? { fileCount: files.length, partCount: parts.length, size } : undefined,
  }
}

/** Where a save fails because its folder lies in the input: a free path at the top of the same store that does not. */
export function pathOutsideInput(session: Session, pathText: string): { path?: string } | undefined {
  const { namespace } = session.workspace
  const { conf } = session.current
  const target = targetOf(namespace, conf, pathText)
  if (!breaksListing(namespace, conf, target)) return undefined
  const top = destination(session, `${locate(target.uri).store}/output`)
  const path = top.freePath ?? top.path
  return { path: breaksListing(namespace, conf, targetOf(namespace, conf, path)) ? undefined : path }
}

export function files(
  { workspace }: Session,
  { uri, first, count }: { uri: string; first: number; count: number },
): Promise<Array<{ index: number; name: string; blob: Blob }>> {
  const shown = outputFiles(workspace.namespace, uri).slice(first, first + count)
  return Promise.all(
    shown.map(async (file, nth) => ({ index: first + nth, name: file.name, blob: await blobOf(file) })),
  )
}

const PREVIEW_BYTES = 4096
const CHECKSUM_PREVIEW_BYTES = 64

export type Preview = { name: string; isCut: boolean } & ({ text: string } | { checksums: Bytes })

async function previewOf(file: OutputFile, job: Job): Promise<Preview> {
  const { name, source } = file
  if (name.endsWith('.crc')) {
    return {
      name,
      checksums: await source.read(0, CHECKSUM_PREVIEW_BYTES),
      isCut: source.size > CHECKSUM_PREVIEW_BYTES,
    }
  }
  const bytes = await openingOf(file, PREVIEW_BYTES, job)
  return { name, text: decodeText(bytes.subarray(0, settledLength(bytes))), isCut: bytes.length > PREVIEW_BYTES }
}

export async function preview(
  { workspace }: Session,
  { uri, index }: { uri: string; index: number },
  job: Job,
): Promise<Preview | undefined> {
  const file = outputFiles(workspace.namespace, uri)[index]
  return file && previewOf(file, job)
}

export function zipOutput(
  { workspace }: Session,
  uri: string,
  job: Job<Pick<WriteProgress, 'doneBytes' | 'totalBytes'>>,
): Promise<Blob> {
  return zipOfFiles(outputFiles(workspace.namespace, uri), job)
}

export function protocol(
  { workspace, commitLogs }: Session,
  { uri, done }: { uri: string; done?: number },
): { algorithm: Algorithm; partCount: number; frame: Frame<SpoolRange> } | undefined {
  const folder = workspace.namespace.get(uri)
  const record = folder && commitLogs.get(folder)
  if (!record) return undefined
  const { steps, ...rest } = record
  return { ...rest, frame: frameAt(steps, Math.min(done ?? Infinity, steps.length)) }
}
