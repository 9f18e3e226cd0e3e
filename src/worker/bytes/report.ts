import type { Coverage, Spot } from '../../core/formats/text/content/pass'
import { nameOf } from '../../core/fs/path'
import type { Job } from '../../core/model/job'
import type { Input } from '../../core/splits/input'

/** `none` only tells what has been found so far. */
export type Effort = 'none' | 'bounded' | 'all'

/** How many bytes each pass reads before the user is asked. docs/records.md states them. */
export const BOUNDS = { text: 2 ** 28, damage: 2 ** 30 }

export const budgetOf = (effort: Effort, bound: number): number => ({ none: 0, bounded: bound, all: Infinity })[effort]

export const reporting = <Found, Told>(job: Job<Told>, report: (found: Found) => Told): Job<Found> => ({
  ...job,
  progress: (found) => job.progress(report(found)),
})

/** What a finding's links need of the files that it names, by their index. */
export type NamedFiles = Record<number, { name: string; isCompressed: boolean }>

export function named({ files }: Input, spots: Array<Spot | undefined>): NamedFiles {
  const describe = (index: number): NamedFiles[number] => {
    const { path, codec } = files[index]
    return { name: nameOf(path), isCompressed: !!codec }
  }
  return Object.fromEntries(spots.flatMap((spot) => (spot ? [[spot.file, describe(spot.file)]] : [])))
}

export interface Report extends Coverage {
  files: NamedFiles
  /** Whether what is left lies past the bound, and is read only if the user asks. */
  isPastBound: boolean
}
