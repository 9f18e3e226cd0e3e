import { codecClassesOf } from '../../codecs/added-codecs'
import type { Damage } from '../../codecs/damage'
import { contentOf, isMisnamed, type Content } from '../../codecs/signatures'
import { CODECS } from '../../codecs/table'
import type { PlannedRead } from '../../formats/content-check'
import { isIgnorable } from '../../formats/file-access'
import { nameOf } from '../../fs/path'
import { ReadAhead } from '../../model/bytes/read-ahead'
import { applying, finding, type NoValues } from '../../model/finding'
import type { Job } from '../../model/job'
import { oncePer } from '../../model/recent'
import { frameFormatOf, hadoopConfOf } from '../../readers/data-frame/frame-format'
import { traitsOf } from '../../readers/traits'
import { blockSizesOf } from '../../splits/block-size'
import type { Input } from '../../splits/input'
import { SPLIT_SLOP } from '../../splits/splits'
import type { Found } from './merge'

/** The file that a finding names, and how many there are like it. */
interface NamedFile {
  /** Its index among the input's files. */
  file: number
  name: string
  count: number
}

/** What Spark does about a damaged file. `fails` is left for errors that ignoreCorruptFiles does not cover. */
export type DamageOutcome = 'unnoticed' | 'ignored' | 'ignorable' | 'fails'

export interface CodecFindings {
  misnamedFile: NamedFile & {
    /** The codec that its name chooses. */
    codec?: string
    content: Content
    /** The ending under which this release would read it. */
    rightEnding?: string
    /** Set where it cannot be expanded either. */
    outcome?: DamageOutcome
    /** Set where some files were not looked at. */
    checkedCount?: number
  }
  damagedFile: NamedFile & { codec: string; outcome: DamageOutcome; damage?: Damage }
  unsplittableFile: NamedFile & {
    codec: string
    size: number
    blockCount: number
    /** Set where the file is also what skews the partitions. */
    straggler?: { partition: number; split: number; medianOfOthers: number }
  }
  nativeZstd: NoValues
  undecodedCodec: NamedFile & { codec: string; className: string; splittable: boolean }
  unknownCodec: { className: string; count: number }
}

declare module '../../model/finding' {
  interface Findings extends CodecFindings {}
}

const MAX_CHECKED_FILES = 1000

const kindsIn = oncePer(({ files }: Input) => {
  const kinds = { compressed: [] as number[], readable: [] as number[], hasZstd: false }
  files.forEach(({ codec, node }, file) => {
    if (codec) kinds.compressed.push(file)
    if (node.source && node.size > 0) kinds.readable.push(file)
    kinds.hasZstd ||= codec?.name === 'zstd'
  })
  return kinds
})

const named = ({ files }: Input, file: number, count: number): NamedFile => ({
  file,
  name: nameOf(files[file].path),
  count,
})

function damagedIn({ input, reading: { format, stops } }: PlannedRead): CodecFindings['damagedFile'] | undefined {
  const { access } = format
  const found = kindsIn(input).compressed.flatMap((file) => {
    const met = stops.damageIn(input.files[file])
    if (!met) return []
    if (met === 'unnoticed') return { file, outcome: met }
    const outcome = !isIgnorable(met, access) ? 'fails' : access.ignoreCorruptFiles ? 'ignored' : 'ignorable'
    return { file, outcome, damage: met.reason } as const
  })
  const worst = found.find(({ outcome }) => outcome === 'fails' || outcome === 'ignorable') ?? found.at(0)
  return worst && { ...named(input, worst.file, found.length), codec: input.files[worst.file].codec!.name, ...worst }
}

/** A sound footer shows what a file holds, so such files wait for the count, and only the others are looked at. */
function filesToLookAt({ input, reading: { format, isCounted } }: PlannedRead): number[] {
  const files = kindsIn(input).readable.slice(0, MAX_CHECKED_FILES)
  return format.layoutOf ? files.filter((file) => isCounted && !format.isExact(input.files[file])) : files
}

async function misnamedIn(read: PlannedRead, job: Job): Promise<CodecFindings['misnamedFile'] | undefined> {
  const { input, conf } = read
  const { readable } = kindsIn(input)
  const found: Array<{ file: number; content: Content }> = []
  const files = filesToLookAt(read)
  const contentIn = (file: number): Promise<Content> => contentOf(input.files[file].node.source!)
  const ahead = new ReadAhead(files, (file) => void contentIn(file).catch(() => {}))
  for (const [nth, file] of files.entries()) {
    await job.pace()
    ahead.reach(nth)
    const content = await contentIn(file)
    if (isMisnamed(content, input.files[file].codec)) found.push({ file, content })
  }
  if (found.length === 0) return undefined
  const [{ file, content }] = found
  return {
    ...named(input, file, found.length),
    codec: input.files[file].codec?.name,
    content,
    rightEnding: CODECS.find(({ name, unknownIn }) => name === content && unknownIn !== conf.release)?.ending,
    checkedCount: readable.length > MAX_CHECKED_FILES ? MAX_CHECKED_FILES : undefined,
  }
}

/** Large means more than a block. A smaller file that holds up its stage is named as skew. */
function unsplittableIn({ input, conf, reading }: PlannedRead): CodecFindings['unsplittableFile'] | undefined {
  const blockSizeOf = blockSizesOf(input, conf)
  const sizeOf = (file: number): number => input.files[file].node.size
  const large = kindsIn(input).compressed.filter(
    (file) => input.unsplittable[file] && sizeOf(file) > SPLIT_SLOP * blockSizeOf(file),
  )
  if (large.length === 0 || !reading.format.isSplittable) return undefined
  const file = large.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a))
  const [codec, size] = [input.files[file].codec!.name, sizeOf(file)]
  return { ...named(input, file, large.length), codec, size, blockCount: Math.ceil(size / blockSizeOf(file)) }
}

function undecodedIn({ input }: PlannedRead): CodecFindings['undecodedCodec'] | undefined {
  const found = kindsIn(input).compressed.filter((file) => input.files[file].codec!.isUndecoded)
  if (found.length === 0) return undefined
  const { name, className, splittable } = input.files[found[0]].codec!
  const count = found.filter((file) => input.files[file].codec!.className === className).length
  return { ...named(input, found[0], count), codec: name, className, splittable }
}

/** An unknown class may claim any ending, so it matters wherever the reader asks for a codec. */
function unknownIn({ conf }: PlannedRead): CodecFindings['unknownCodec'] | undefined {
  const isFrame = traitsOf(conf.setup.read).takesOptions
  const unknown = codecClassesOf(isFrame ? hadoopConfOf(conf) : conf).filter(({ codec }) => !codec)
  if (unknown.length === 0 || (isFrame && !frameFormatOf(conf.setup).usesCodecs)) return undefined
  return { className: unknown[0].className, count: unknown.length }
}

export async function codecFindings(read: PlannedRead, job: Job): Promise<Found> {
  const { input, conf, reading } = read
  const { compressed, readable, hasZstd } = kindsIn(input)
  // Damage comes to light as the count goes on.
  const awaitsCount = compressed.length > 0 || !!reading.format.layoutOf
  const isComplete = reading.isCounted || !awaitsCount || readable.length === 0
  const [misnamed, damaged, unsplittable] = [await misnamedIn(read, job), damagedIn(read), unsplittableIn(read)]
  // A wrong ending explains the damage, so that file has one finding.
  const outcome = damaged?.file === misnamed?.file ? damaged?.outcome : undefined
  const [undecoded, unknown] = [undecodedIn(read), unknownIn(read)]
  const hasOwnZstd = reading.format.access.isOpenedBySpark && conf.release === '4.1'
  const findings = applying(
    misnamed && finding('misnamedFile', 'danger', { ...misnamed, outcome }),
    damaged && !outcome && finding('damagedFile', 'danger', damaged),
    unsplittable && finding('unsplittableFile', 'warning', unsplittable),
    unknown && finding('unknownCodec', 'warning', unknown),
    undecoded && finding('undecodedCodec', 'info', undecoded),
    hasZstd && !hasOwnZstd && finding('nativeZstd', 'info', {}),
  )
  return { findings, isComplete }
}
