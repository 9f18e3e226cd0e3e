import { CODECS } from '../codecs/table'
import { COMPRESSORS } from '../codecs/write/compressors'
import type { Bytes, Piece } from '../model/bytes/source'
import type { Job } from '../model/job'
import type { SaveCodec } from '../model/scenario'
import type { Stage, TaskRunner } from '../stages/stage'
import { partName } from './names'

export interface PlannedFile {
  name: string
  content(runner: Pick<TaskRunner, 'run'>, job: Job): AsyncIterable<Piece>
}

/** The data files that each task of a stage writes. Making a plan reads no byte. */
export interface OutputPlan {
  stage: Stage
  codec?: SaveCodec
  fileCount: number
  filesOf(task: number): PlannedFile[]
}

/** Mirrors TextOutputFormat under saveAsTextFile: every task writes one part file, even when it has no record. */
export function planTextFiles(stage: Stage, codec?: SaveCodec): OutputPlan {
  const ending = CODECS.find(({ name }) => name === codec)?.ending ?? ''
  return {
    stage,
    codec,
    fileCount: stage.partitionCount,
    filesOf: (task) => [
      {
        name: partName(task) + ending,
        content: (runner, job) => (codec ? compressed(runner.run(task), codec, job) : runner.run(task)),
      },
    ],
  }
}

async function* compressed(pieces: AsyncIterable<Piece>, codec: SaveCodec, job: Job): AsyncGenerator<Piece> {
  const compress = await COMPRESSORS[codec]()
  for await (const bytes of compress(bytesOf(pieces), job)) yield { bytes }
}

async function* bytesOf(pieces: AsyncIterable<Piece>): AsyncGenerator<Bytes> {
  for await (const { bytes } of pieces) yield bytes
}
