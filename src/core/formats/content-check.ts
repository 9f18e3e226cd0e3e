// How a format looks for findings in the bytes of its files.
import { nameOf } from '../fs/path'
import type { Failure } from '../model/failure'
import type { Finding } from '../model/finding'
import type { Job } from '../model/job'
import type { Conf } from '../model/settings/conf'
import type { Input } from '../splits/input'
import type { Plan } from '../splits/plan'
import type { Reading } from './reading'

/** A scenario as far as it has been worked out. The worker's snapshot is one. */
export interface PlannedRead<Reasons = unknown> {
  conf: Conf
  input: Input
  plan: Plan<Reasons>
  reading: Reading
}

/** How much a check may read: nothing new, up to its own bound, or everything. */
export type Effort = 'none' | 'bounded' | 'all'

/** A check keeps its place between calls, and its progress is what it has found so far. */
export type ContentCheck = (read: PlannedRead, effort: Effort, job: Job<Finding[]>) => Promise<Finding[]>

/** Of the files that have bytes, as they are stored. */
export interface CheckedBytes {
  checkedBytes: number
  totalBytes: number
}

/** Where something was found. In a compressed file the offset counts expanded bytes. */
export interface Place {
  /** Its index among the input's files. */
  file: number
  name: string
  isCompressed: boolean
  offset: number
  /** How many lines of the file come before it. */
  line: number
}

export interface ContentFindings {
  /** A check has reached its bound. */
  partlyChecked: CheckedBytes
  checkFailed: { failure: Failure }
}

declare module '../model/finding' {
  interface Findings extends ContentFindings {}
}

export function placeOf({ files }: Input, { file, offset, line }: Pick<Place, 'file' | 'offset' | 'line'>): Place {
  return { file, name: nameOf(files[file].path), isCompressed: !!files[file].codec, offset, line }
}
