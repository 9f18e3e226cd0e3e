import { SparkError } from '../model/errors'
import { resolvePath } from '../fs/file-systems'
import { Namespace, locate, type FolderNode } from '../fs/namespace'
import { printPath } from '../fs/path'
import type { Job } from '../model/job'
import type { RecordFormat } from '../formats/format'
import type { SaveCodec } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import type { Plan } from '../splits/plan'
import type { Reader } from '../readers/reader'
import { ChecksumFile } from './checksum-file'
import { Committer, type CommitOptions } from './committer'
import { partName } from './names'
import type { Written } from './output-folder'
import { PartFiles, type WriteProgress } from './part-files'
import { bytesPerChecksumOf, commitOptionsOf, endingOf, outputCodecOf } from './save-settings'
import { Spool, handOver, type Piece } from './spool'

export interface Target {
  /** As Hadoop prints it. */
  path: string
  /** Where the namespace keeps it. */
  uri: string
  hasChecksumFiles: boolean
}

/** All that a save has settled before its first task starts. */
export interface SaveJob {
  target: Target
  plan: Plan
  format: RecordFormat
  codec?: SaveCodec
  options: CommitOptions
  /** Set where the filesystem writes .crc files. */
  bytesPerChecksum?: number
}

export function targetOf(namespace: Namespace, conf: Conf, pathText: string): Target {
  const { fileSystem, path } = resolvePath(namespace, conf, pathText)
  const uri = fileSystem.store + path.path
  return { path: printPath(path), uri, hasChecksumFiles: !!fileSystem.type.hasChecksumFiles }
}

/** Mirrors checkOutputSpecs: Spark never saves into a folder that exists. */
export function checkIsFree(namespace: Namespace, { path, uri }: Target): void {
  if (locate(uri).names.length > 0 && !namespace.get(uri)) return
  throw new SparkError('FileAlreadyExistsException', `Output directory ${path} already exists`)
}

/** A view of the namespace with one more folder. Only the folders above that one are copied. */
function withFolder(namespace: Namespace, uri: string): Namespace {
  const view = new Namespace()
  for (const [store, root] of namespace.stores) view.stores.set(store, root)
  const { store, names } = locate(uri)
  let siblings: FolderNode['children'] = view.stores
  for (const name of [store, ...names]) {
    const node = siblings.get(name)
    if (node?.type !== 'folder') break
    const children = new Map(node.children)
    siblings.set(name, { type: 'folder', children })
    siblings = children
  }
  view.mkdirs(uri)
  return view
}

export function prepareSave(namespace: Namespace, conf: Conf, reader: Reader<unknown>, pathText: string): SaveJob {
  const target = targetOf(namespace, conf, pathText)
  checkIsFree(namespace, target)
  const options = commitOptionsOf(conf)
  // An RDD is lazy, so Spark lists the input after setupJob, and finds an output folder that lies inside it.
  const withOutput = withFolder(namespace, target.uri)
  const plan = reader.plan(reader.list(options.algorithm === 'direct' ? namespace : withOutput, conf), conf)
  return {
    target,
    plan,
    format: reader.format(conf),
    // Only tasks look the codec up.
    codec: plan.packing.partitionCount > 0 ? outputCodecOf(conf) : undefined,
    options,
    bytesPerChecksum: target.hasChecksumFiles ? bytesPerChecksumOf(conf) : undefined,
  }
}

/** Spark names a job by its start and by its RDD, which after textFile's two is number 2. */
function newJobId(): string {
  return `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_0002`
}

/** Mirrors SparkHadoopWriter.write, with one task at a time and none that fails. */
export async function runJob<File>(
  { plan, codec, options }: SaveJob,
  writePart: (partition: number) => Promise<Written<File>>,
  marker: Written<File>,
): Promise<Committer<File>> {
  const committer = new Committer<File>(newJobId(), options)
  committer.setupJob()
  for (let task = 0; task < plan.packing.partitionCount; task++) {
    const by = { task, attempt: 0 }
    committer.create(by, partName(task) + endingOf(codec), await writePart(task))
    committer.commitTask(by)
  }
  committer.commitJob(marker)
  return committer
}

/** Where a file lies among all of a save's bytes. */
export interface SpoolRange {
  start: number
  size: number
}

export interface Output {
  committer: Committer<SpoolRange>
  blobOf(file: SpoolRange): Blob
}

/**
 * Writes and commits the parts in a folder of their own, apart from the namespace. Without `copies`, they may be
 * slices of the input, which stay readable only as long as it does not change.
 */
export async function writeOutput(save: SaveJob, copies: boolean, job: Job<WriteProgress>): Promise<Output> {
  // One spool for all files, because each hand-over to the browser takes milliseconds.
  const spool = new Spool()

  async function write(pieces: AsyncIterable<Piece> | Piece[]): Promise<Written<SpoolRange>> {
    const start = spool.size
    const checksum = save.bytesPerChecksum ? new ChecksumFile(save.bytesPerChecksum) : undefined
    for await (const piece of pieces) {
      await spool.write(copies ? { bytes: piece.bytes } : piece)
      await checksum?.write(piece.bytes)
    }
    const end = spool.size
    if (checksum) await spool.append(checksum.finish())
    return { file: { start, size: end - start }, checksum: checksum && { start: end, size: spool.size - end } }
  }

  const committer = await new PartFiles(save.plan, save.format).write(job, async (piecesOf) =>
    runJob(save, (partition) => write(piecesOf(partition, save.codec)), await write([])),
  )
  const all = await handOver(spool.finish())
  return { committer, blobOf: ({ start, size }) => all.slice(start, start + size) }
}
