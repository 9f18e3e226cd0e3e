import { SparkError } from '../model/errors'
import { resolvePath } from '../fs/file-systems'
import { Namespace, locate, type FolderNode } from '../fs/namespace'
import { printPath } from '../fs/path'
import { UNHURRIED, type Job } from '../model/job'
import type { Piece } from '../model/bytes/source'
import type { Conf } from '../model/settings/conf'
import { readerOf } from '../readers/readers'
import { planStages } from '../stages/stages'
import type { StepStage } from '../stages/step-stage'
import { ChecksumFile } from './checksum-file'
import { Committer, type CommitOptions } from './committer'
import { SUCCESS } from './names'
import type { Written } from './output-folder'
import { checkCanSave } from './obstacle'
import { planTextFiles, type OutputPlan } from './output-plan'
import { OutputWriter, type WriteProgress } from './output-writer'
import { bytesPerChecksumOf, commitOptionsOf, outputCodecOf } from './save-settings'
import { Spool, handOver } from './spool'

export interface Target {
  /** As Hadoop prints it. */
  path: string
  /** Where the namespace keeps it. */
  uri: string
  hasChecksumFiles: boolean
}

/** All that a save has decided before its first task starts. */
export interface SaveJob {
  target: Target
  jobId: string
  output: OutputPlan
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

/** Whether the input can be listed now, but the new output folder would be found as a file, or refused as a subfolder. */
export function breaksListing(namespace: Namespace, conf: Conf, { uri }: Target): boolean {
  const countIn = (view: Namespace): number | undefined => {
    try {
      return readerOf(conf).list(view, conf).files.length
    } catch (error) {
      if (!(error instanceof SparkError)) throw error
    }
  }
  const before = countIn(namespace)
  return before !== undefined && countIn(withFolder(namespace, uri)) !== before
}

export async function prepareSave(
  namespace: Namespace,
  conf: Conf,
  pathText: string,
  job: Job = UNHURRIED,
): Promise<SaveJob> {
  checkCanSave(conf.setup.read)
  const target = targetOf(namespace, conf, pathText)
  checkIsFree(namespace, target)
  const options = commitOptionsOf(conf)
  // An RDD is lazy, so Spark lists the input after setupJob, and finds an output folder that lies inside it.
  const withOutput = withFolder(namespace, target.uri)
  const reader = readerOf(conf)
  const plan = reader.plan(reader.list(options.algorithm === 'direct' ? namespace : withOutput, conf), conf)
  const { last: stage, steps } = await planStages(plan, conf, job)
  return {
    target,
    jobId: newJobId(steps),
    // Spark looks the codec up only in a task, so a bad one is no error in a job without tasks.
    output: planTextFiles(stage, stage.partitionCount > 0 ? outputCodecOf(conf) : undefined),
    options,
    bytesPerChecksum: target.hasChecksumFiles ? bytesPerChecksumOf(conf) : undefined,
  }
}

/** Spark names a job by its start and by its RDD, which after textFile's two is number 2. A repartition makes four more. */
function newJobId(steps: StepStage[]): string {
  const rdd = steps.reduce((count, { kind }) => count + (kind === 'coalesce' ? 1 : 4), 2)
  return `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${String(rdd).padStart(4, '0')}`
}

/** Mirrors SparkHadoopWriter.write, with one task at a time and none that fails. `writtenAs` gives a file by its name. */
export async function commitOutput<File>(
  { jobId, output, options }: SaveJob,
  writtenAs: (name: string) => Written<File>,
  job: Job,
): Promise<Committer<File>> {
  const committer = new Committer<File>(jobId, options)
  committer.setupJob()
  for (let task = 0; task < output.stage.partitionCount; task++) {
    await job.pace()
    const by = { task, attempt: 0 }
    for (const { name } of output.filesOf(task)) committer.create(by, name, writtenAs(name))
    committer.commitTask(by)
  }
  committer.commitJob(writtenAs(SUCCESS))
  return committer
}

/** Where a file lies among all of a save's bytes. */
export interface SpoolRange {
  start: number
  size: number
}

export interface Output {
  committer: Committer<SpoolRange>
  /** Holds every file. */
  all: Blob
  blobOf(file: SpoolRange): Blob
}

/**
 * Writes and commits the parts in a folder of their own, apart from the namespace. Without `copies`, they may be
 * slices of the input, which stay readable only as long as it does not change.
 */
export async function writeOutput(save: SaveJob, copies: boolean, job: Job<WriteProgress>): Promise<Output> {
  // One spool for all files, because making a Blob takes milliseconds.
  const spool = new Spool()
  const written = new Map<string, Written<SpoolRange>>()

  async function store(name: string, pieces: AsyncIterable<Piece> | Piece[]): Promise<void> {
    const start = spool.size
    const checksum = save.bytesPerChecksum ? new ChecksumFile(save.bytesPerChecksum) : undefined
    for await (const piece of pieces) {
      await spool.write(copies ? { bytes: piece.bytes } : piece)
      await checksum?.write(piece.bytes)
    }
    const end = spool.size
    if (checksum) await spool.append(checksum.finish())
    written.set(name, {
      file: { start, size: end - start },
      checksum: checksum && { start: end, size: spool.size - end },
    })
  }

  await new OutputWriter(save.output).write(job, store)
  await store(SUCCESS, [])
  const committer = await commitOutput(save, (name) => written.get(name)!, job)
  const all = await handOver(spool.finish())
  return { committer, all, blobOf: ({ start, size }) => all.slice(start, start + size) }
}
