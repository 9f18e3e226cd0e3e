import { LANES, inLanes } from '../model/bytes/parallel-reads'
import type { Bytes } from '../model/bytes/source'
import { COMPRESSORS } from '../codecs/write/compressors'
import type { Job } from '../model/job'
import { checkLimit } from '../model/limits'
import { endsAtIgnoredFile } from '../formats/ended-partitions'
import type { RecordFormat } from '../formats/format'
import { sourceOf } from '../formats/text/read-split'
import type { SaveCodec } from '../model/scenario'
import { splitsOf, type Plan } from '../splits/plan'
import { crc32 } from '../model/bytes/crc32'
import { SUCCESS, partName } from './names'
import { PartWriter, isWrittenInBulk } from './part-writer'
import { Spool, handOver, type Piece } from './spool'
import { ZipWriter } from './zip'

export const OUTPUT_LIMITS = {
  parts: { name: 'outputParts', max: 100_000 },
  bytes: { name: 'outputBytes', max: 64 * 2 ** 30 },
} as const

export interface WriteProgress {
  /** Of the input. */
  doneBytes: number
  totalBytes: number
  /** Of the output, before it is compressed. */
  writtenBytes: number
}

type PiecesOf = (partition: number, codec?: SaveCodec) => AsyncGenerator<Piece>

/** Writes the partitions of a plan, or one of them, and keeps count. */
export class PartFiles {
  private readonly progress: WriteProgress

  constructor(
    private readonly plan: Plan,
    private readonly format: RecordFormat,
    only?: number,
  ) {
    const { input } = plan.splits
    const splits = only === undefined ? undefined : [...splitsOf(plan, only)]
    const totalParts = splits ? 1 : plan.packing.partitionCount
    const totalBytes = splits?.reduce((sum, { length }) => sum + length, 0) ?? input.totalSize
    checkLimit(OUTPUT_LIMITS.parts, totalParts)
    checkLimit(OUTPUT_LIMITS.bytes, totalBytes)
    // A file without bytes is refused now, and not after all those before it.
    for (const file of splits?.map((split) => split.file) ?? input.files) if (file.node.size > 0) sourceOf(file)
    this.progress = { doneBytes: 0, totalBytes, writtenBytes: 0 }
  }

  /** Gives `work` a writer for one partition after another. Several can run at once. */
  async write<Result>(job: Job<WriteProgress>, work: (piecesOf: PiecesOf) => Promise<Result>): Promise<Result> {
    const writer = new PartWriter(this.format, job)
    try {
      return await work((partition, codec) => {
        const pieces = this.plainPieces(partition, writer, job)
        return codec ? compressed(pieces, codec, job) : pieces
      })
    } finally {
      await writer.close()
    }
  }

  private async *plainPieces(partition: number, writer: PartWriter, job: Job<WriteProgress>): AsyncGenerator<Piece> {
    const { progress } = this
    for (const split of splitsOf(this.plan, partition)) {
      await job.pace()
      let doneBytes = 0
      const reach = (offset: number): void => {
        const reached = Math.max(0, Math.min(offset - split.start, split.length))
        progress.doneBytes += reached - doneBytes
        doneBytes = reached
      }
      let [offset, isEmpty] = [split.start, true]
      for await (const piece of writer.pieces(split, reach)) {
        isEmpty = false
        progress.writtenBytes += piece.bytes.length
        checkLimit(OUTPUT_LIMITS.bytes, progress.writtenBytes)
        if (!split.file.codec) reach((offset += piece.bytes.length))
        job.progress({ ...progress })
        yield piece
      }
      reach(Infinity)
      if (isEmpty && endsAtIgnoredFile(this.format)) return
    }
  }
}

async function* compressed(pieces: AsyncIterable<Piece>, codec: SaveCodec, job: Job): AsyncGenerator<Piece> {
  const compress = await COMPRESSORS[codec]()
  for await (const bytes of compress(bytesOf(pieces), job)) yield { bytes }
}

async function* bytesOf(pieces: AsyncIterable<Piece>): AsyncGenerator<Bytes> {
  for await (const { bytes } of pieces) yield bytes
}

export async function addToZip(zip: ZipWriter, name: string, pieces: AsyncIterable<Piece>): Promise<void> {
  const spool = new Spool()
  let crc = 0
  for await (const piece of pieces) {
    crc = crc32(piece.bytes, crc)
    await spool.write(piece)
  }
  await zip.add({ name, segments: spool.finish(), crc })
}

/** What saveAsTextFile would write for one partition, uncompressed. */
export async function partFile(
  plan: Plan,
  format: RecordFormat,
  partition: number,
  job: Job<WriteProgress>,
): Promise<Blob> {
  const spool = new Spool()
  await new PartFiles(plan, format, partition).write(job, async (piecesOf) => {
    for await (const piece of piecesOf(partition)) await spool.write(piece)
  })
  return handOver(spool.finish())
}

const LEAST_LANE_BYTES = 16 * 2 ** 20

/** Every part file and _SUCCESS. */
export async function zipOfParts(
  plan: Plan,
  format: RecordFormat,
  job: Job<WriteProgress>,
  leastLaneBytes = LEAST_LANE_BYTES,
): Promise<Blob> {
  const parts = new PartFiles(plan, format)
  const { files, totalSize } = plan.splits.input
  // The plain reader waits for no stream, and holds more.
  const isBulk = files.every((file) => isWrittenInBulk(file, format))
  const laneCount = isBulk ? Math.min(LANES, Math.floor(totalSize / leastLaneBytes) || 1) : 1
  const firstOf = (lane: number): number => Math.floor((lane * plan.packing.partitionCount) / laneCount)
  const zip = new ZipWriter()
  const sections = Array.from({ length: laneCount }, () => zip.section())
  await inLanes([...sections.keys()], job, (lane, laneJob) =>
    parts.write(laneJob, async (piecesOf) => {
      for (let partition = firstOf(lane); partition < firstOf(lane + 1); partition++) {
        await addToZip(sections[lane], partName(partition), piecesOf(partition))
      }
    }),
  )
  for (const section of sections) await zip.append(section)
  await zip.add({ name: SUCCESS, segments: [], crc: 0 })
  return zip.finish()
}
