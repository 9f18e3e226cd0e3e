import type { Damage } from '../../core/codecs/damage'
import { isIgnorable } from '../../core/formats/file-access'
import { contentOf, isMisnamed, type Content } from '../../core/codecs/signatures'
import { nameOf } from '../../core/fs/path'
import type { Job } from '../../core/model/job'
import { oncePer } from '../../core/model/recent'
import { blockSizesOf } from '../../core/splits/block-size'
import type { Input } from '../../core/splits/input'
import { SPLIT_SLOP } from '../../core/splits/splits'
import type { Snapshot } from '../session'

/** The file that a finding names, and how many there are like it. */
export interface Named {
  file: number
  name: string
  codec?: string
  count: number
}

export interface Damaged extends Named {
  /** What Spark does about it. `fails` is left for errors that ignoreCorruptFiles does not cover. */
  outcome: 'unnoticed' | 'ignored' | 'ignorable' | 'fails'
  damage?: Damage
}

export interface CodecFacts {
  damaged?: Damaged
  misnamed?: Named & { content: Content; /** Set where some files were not looked at. */ checked?: number }
  unsplittable?: Named & { size: number; blockCount: number }
  needsNativeZstd: boolean
  /** Damage comes to light as the count goes on. */
  isComplete: boolean
}

const MOST_CHECKED_FILES = 1000

const kindsIn = oncePer(({ files }: Input) => {
  const kinds = { compressed: [] as number[], readable: [] as number[], hasZstd: false }
  files.forEach(({ codec, node }, file) => {
    if (codec) kinds.compressed.push(file)
    if (node.source && node.size > 0) kinds.readable.push(file)
    kinds.hasZstd ||= codec?.name === 'zstd'
  })
  return kinds
})

function named({ files }: Input, file: number, count: number): Named {
  return { file, name: nameOf(files[file].path), codec: files[file].codec?.name, count }
}

function damagedIn({ input, reading: { format, stops } }: Snapshot): Damaged | undefined {
  const found = kindsIn(input).compressed.flatMap((file) => {
    const met = stops.damageIn(input.files[file])
    if (!met) return []
    if (met === 'unnoticed') return { file, outcome: met }
    const outcome = !isIgnorable(met, format.access)
      ? 'fails'
      : format.access.ignoreCorruptFiles
        ? 'ignored'
        : 'ignorable'
    return { file, outcome, damage: met.reason } as const
  })
  const worst = found.find(({ outcome }) => outcome === 'fails' || outcome === 'ignorable') ?? found.at(0)
  return worst && { ...named(input, worst.file, found.length), ...worst }
}

async function misnamedIn(input: Input, job: Job): Promise<CodecFacts['misnamed']> {
  const { readable } = kindsIn(input)
  const found: Array<{ file: number; content: Content }> = []
  for (const file of readable.slice(0, MOST_CHECKED_FILES)) {
    await job.pace()
    const content = await contentOf(input.files[file].node.source!)
    if (isMisnamed(content, input.files[file].codec)) found.push({ file, content })
  }
  if (found.length === 0) return undefined
  const checked = readable.length > MOST_CHECKED_FILES ? MOST_CHECKED_FILES : undefined
  return { ...named(input, found[0].file, found.length), content: found[0].content, checked }
}

/** Large means more than a block. A smaller file that holds up its stage is named as skew. */
function unsplittableIn({ input, conf, reading }: Snapshot): CodecFacts['unsplittable'] {
  const blockSizeOf = blockSizesOf(input, conf)
  const sizeOf = (file: number): number => input.files[file].node.size
  const large = kindsIn(input).compressed.filter(
    (file) => input.unsplittable[file] && sizeOf(file) > SPLIT_SLOP * blockSizeOf(file),
  )
  if (large.length === 0 || !reading.format.isSplittable) return undefined
  const file = large.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a))
  const size = sizeOf(file)
  return { ...named(input, file, large.length), size, blockCount: Math.ceil(size / blockSizeOf(file)) }
}

export async function codecFactsOf(snapshot: Snapshot, job: Job): Promise<CodecFacts> {
  const { input, conf, reading } = snapshot
  const { isCounted } = reading
  const { compressed, readable, hasZstd } = kindsIn(input)
  return {
    misnamed: await misnamedIn(input, job),
    damaged: damagedIn(snapshot),
    unsplittable: unsplittableIn(snapshot),
    needsNativeZstd: hasZstd && !(reading.format.access.isOpenedBySpark && conf.release === '4.1'),
    isComplete: isCounted || compressed.length === 0 || readable.length === 0,
  }
}
