import { releaseOf } from './conf'
import { SparkError } from '../errors'
import type { Release, Setup } from '../scenario'

/** The releases that pass over an option of spark.read. */
export const OPTIONS_UNKNOWN_IN: Record<string, readonly Release[] | undefined> = {
  recursiveFileLookup: ['2.4'],
  pathGlobFilter: ['2.4'],
  ignoreCorruptFiles: ['2.4'],
  ignoreInvalidPartitionPaths: ['3.5', '2.4'],
  modifiedBefore: ['2.4'],
  modifiedAfter: ['2.4'],
}

/** An option's name, as Spark's manual spells it. */
export type FrameOption = string

export interface BadOption {
  kind: 'badOption'
  name: FrameOption
}

export function badOption(name: FrameOption, message: string): SparkError<BadOption> {
  return new SparkError('IllegalArgumentException', message, { kind: 'badOption', name })
}

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase()

/** Names count in any letter case, and the last one given wins. */
export function writtenOption({ read }: Setup, name: string): string | undefined {
  return Object.entries(read.options ?? {}).findLast(([key]) => sameName(key, name))?.[1]
}

export function knowsOption(release: Release, name: FrameOption): boolean {
  return !OPTIONS_UNKNOWN_IN[name]?.includes(release)
}

export function optionOf(setup: Setup, name: FrameOption): string | undefined {
  // The one name that Spark 2.4 wants in this very case.
  if (name === 'basePath' && setup.spark === '2.4') return setup.read.options?.basePath
  return knowsOption(releaseOf(setup), name) ? writtenOption(setup, name) : undefined
}

/** Mirrors Scala's toBoolean, which trims nothing. */
export function flagOf(setup: Setup, name: FrameOption): boolean | undefined {
  const text = optionOf(setup, name)
  if (text === undefined) return undefined
  if (/^(true|false)$/i.test(text)) return sameName(text, 'true')
  throw badOption(name, `For input string: "${text}"`)
}

export function lineSepOf(setup: Setup): string | undefined {
  const lineSep = optionOf(setup, 'lineSep')
  if (lineSep !== '') return lineSep
  throw badOption('lineSep', "requirement failed: 'lineSep' cannot be an empty string.")
}

/** Sets an option in place of its other spellings; `undefined` takes it away. */
export function withOption(setup: Setup, name: FrameOption, value: string | undefined): Setup {
  const others = Object.entries(setup.read.options ?? {}).filter(([key]) => !sameName(key, name))
  const entries = value === undefined ? others : [...others, [name, value]]
  return { ...setup, read: { ...setup.read, options: entries.length > 0 ? Object.fromEntries(entries) : undefined } }
}
