import { concatBytes, type Bytes } from '../../model/bytes/source'
import type { Job } from '../../model/job'
import { WINDOW_REACH, cutAt, endsLine, windowsAround, type Realignment } from './edge'
import type { Owned } from '../file-records'
import { sourceOf, type FileSplit } from '../file-access'
import type { LineOptions } from './line-options'
import type { Line } from './line-reader'
import { readSplit } from './read-split'
import type { Splits } from '../../splits/splits'
import { blockAt } from '../../codecs/bzip2/blocks'
import { HEADER_BYTES } from '../../codecs/bzip2/markers'
import type { OwnedBlock } from './bzip2-ownership'
import { openBzip2 } from '../../codecs/bzip2/stream'

/**
 * Where two blocks meet once they are expanded, and how their readers share the line there. Offsets count expanded
 * bytes from the start of the earlier block. There is no `earlier` reader where that block has no line of its own.
 */
export interface Seam extends Realignment {
  at: number
  /** Where the last window ends, which is the end of the file if that is near. */
  end: number
}

/** What a reader takes, counted from its first byte. It is stopped once it is `enough` bytes into its own lines. */
async function ownedBy(split: FileSplit, options: LineOptions, enough: number, job: Job): Promise<Owned> {
  let [from, to] = [split.start === 0 ? 0 : undefined, 0]
  function line({ fate, end }: Line): void {
    to = end - split.start
    if (fate === 'discarded') from = to
  }
  let fetchedBefore = 0
  for await (const fetched of readSplit(split, { ...options, ignoreCorruptFiles: false }, { line }, job)) {
    // A reader that asks for another buffer has taken all of the one before.
    if (from !== undefined && fetchedBefore > from + enough) return { from, to: Math.max(to, fetchedBefore) }
    fetchedBefore = fetched
  }
  return { from: from ?? to, to }
}

async function expandedRange(split: FileSplit, start: number, end: number, job: Job): Promise<Bytes> {
  const stream = await openBzip2(sourceOf(split.file), split, 2 ** 16, job)
  const pieces: Bytes[] = []
  for (let at = 0, buffer; at < end && (buffer = await stream.fill()).length > 0; at += buffer.length) {
    await job.pace()
    if (at + buffer.length > start) pieces.push(buffer.slice(Math.max(0, start - at), end - at))
  }
  return concatBytes(pieces)
}

/** For neighbouring blocks of two splits. It runs the real readers, and so throws what they would. */
export async function seamOf(
  splits: Splits,
  before: OwnedBlock,
  after: OwnedBlock,
  options: LineOptions,
  job: Job,
): Promise<Seam> {
  const owner = splits.at(after.split)
  const { file } = owner
  // A split of that one block leaves it as the real one would, without a read of all that comes before.
  const isFirst = before.start <= HEADER_BYTES
  const lastOnly = { file, start: isFirst ? 0 : before.start, length: 1 }
  const reach = WINDOW_REACH + (options.delimiter?.length ?? 0)
  const earlier = await ownedBy(lastOnly, options, Infinity, job)
  const block = await blockAt(sourceOf(file), before.marker)
  const at = 'bytes' in block ? block.expandedSize : 0
  const owned = await ownedBy(owner, options, reach, job)
  const later = { from: at + owned.from, to: at + owned.to }

  const hasEarlier = earlier.to > earlier.from
  const expanded = { read: (start: number, end: number) => expandedRange(lastOnly, start, end, job) }
  const windows = await windowsAround(expanded, [at, later.from, hasEarlier ? earlier.to : at], reach)
  const { start, bytes } = windows.findLast((window) => window.start <= at)!
  const cut = cutAt(bytes, at - start, endsLine(bytes, at - start, options.delimiter), options.delimiter)
  return {
    at,
    end: windows.at(-1)!.start + windows.at(-1)!.bytes.length,
    cut,
    earlier: hasEarlier ? { ...earlier, split: before.split } : undefined,
    later,
    dropped: [],
    windows,
  }
}
