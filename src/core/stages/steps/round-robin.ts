import type { Bytes } from '../../model/bytes/source'
import { LF } from '../../model/bytes/utf8'
import type { Release } from '../../model/scenario'
import type { Splits } from '../../splits/splits'
import { MASKED_LF, type Stage } from '../stage'
import type { RoundRobinStage, Unplaced } from '../step-stage'
import { byteswap32, javaRandom, xorShiftRandom } from './random'
import { ShuffleBlocks } from './shuffle-blocks'

function generatorOf(parent: number, isFrame: boolean, release: Release): (bound: number) => number {
  if (release !== '2.4') return xorShiftRandom(parent)
  return javaRandom(isFrame ? parent : byteswap32(parent))
}

export const everySplit = (splits: Splits): Pick<Stage, 'splitsOf' | 'splitCountOf'> => ({
  *splitsOf() {
    for (let index = 0; index < splits.count; index++) yield splits.at(index)
  },
  splitCountOf: () => splits.count,
})

export function roundRobinStage(
  parent: Stage,
  partitionCount: number,
  { splits, release, isFrame }: { splits: Splits; release: Release; isFrame: boolean },
): Unplaced<RoundRobinStage> {
  const firstChildOf = (index: number): number =>
    (generatorOf(index, isFrame, release)(partitionCount) + 1) % partitionCount
  return {
    kind: 'roundRobin',
    parent,
    partitionCount,
    input: parent.input,
    firstChildOf,
    sortsFirst: isFrame && partitionCount > 1,
    ...everySplit(splits),
    taskLocations: () => [],
    runsFasterInParallel: () => false,
    openRunner(job, onRead, { partitions = { start: 0, end: partitionCount }, masksLineFeeds } = {}) {
      const blocks = new ShuffleBlocks(partitions, job)
      let written: Promise<void> | undefined

      async function write(): Promise<void> {
        const runner = parent.openRunner(job, onRead, { masksLineFeeds: true })
        try {
          for (let index = 0; index < parent.partitionCount; index++) {
            let child = firstChildOf(index)
            for await (const { bytes } of runner.run(index)) {
              for (let from = 0; from < bytes.length;) {
                const to = bytes.indexOf(LF, from) + 1 || bytes.length
                blocks.add(child, bytes, from, to)
                if (blocks.isFull) await blocks.spill()
                if (bytes[to - 1] === LF) child = (child + 1) % partitionCount
                from = to
              }
            }
          }
          await blocks.spill()
        } finally {
          await runner.close()
        }
      }

      return {
        async *run(partition) {
          await (written ??= write())
          for await (const bytes of blocks.read(partition)) yield { bytes: masksLineFeeds ? bytes : unmasked(bytes) }
        },
        close: async () => {},
      }
    },
  }
}

function unmasked(bytes: Bytes): Bytes {
  return bytes.includes(MASKED_LF) ? bytes.map((byte) => (byte === MASKED_LF ? LF : byte)) : bytes
}
