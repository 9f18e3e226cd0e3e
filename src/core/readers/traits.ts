import type { ReadApi, ReadCall, Setup } from '../model/scenario'
import { releaseOf } from '../model/settings/conf'
import type { Setting } from '../model/settings/setting'
import { dataFrameTraits } from './data-frame/traits'
import { newApiTraits } from './new-api/traits'
import type { ReaderChoice, ReaderTraits } from './reader'
import { textFileTraits } from './text-file/traits'
import { wholeFilesTraits } from './whole-files/traits'

const TRAITS: Record<ReadApi, ReaderTraits> = {
  textFile: textFileTraits,
  dataFrame: dataFrameTraits,
  newAPIHadoopFile: newApiTraits,
  wholeTextFiles: wholeFilesTraits,
}

export function traitsOf({ api }: Pick<ReadCall, 'api'>): ReaderTraits {
  return TRAITS[api]
}

/** The reader menu, in its order. */
export const READER_CHOICES: ReaderChoice[] = Object.values(TRAITS).flatMap(({ choices }) => choices)

/** The menu's entry for a call. A reader's first entry stands for a call that names no other. */
export function choiceOf(call: ReaderChoice['read']): ReaderChoice {
  const { choices } = traitsOf(call)
  const given = new Map(Object.entries(call))
  return (
    choices.find(({ read }) => Object.entries(read).every(([key, value]) => given.get(key) === value)) ?? choices[0]
  )
}

/** The call's name without `sc.`, as prose and column heads give it. */
export function shortNameOf(call: ReaderChoice['read']): string {
  return choiceOf(call).name.replace(/^sc\./, '')
}

/** Whether the chosen reader and release take any notice of a setting. */
export function usesSetting(setup: Setup, row: Setting): boolean {
  return (!row.isPerReader || traitsOf(setup.read).settings.includes(row)) && !row.unknownIn?.includes(releaseOf(setup))
}

/** The paths of a call's argument, or of `text` in its place. */
export function pathsOf(read: ReadCall, text = read.path): string[] {
  return traitsOf(read).splitPaths(text)
}

export function recursively(setup: Setup): Setup {
  return traitsOf(setup.read).recursively(setup)
}

export function readsRecursively(setup: Setup): boolean {
  return traitsOf(setup.read).readsRecursively(setup)
}

/** Whether the call gives text, as against the rows of a table. */
export function readsText(call: ReaderChoice['read']): boolean {
  return choiceOf(call).read.format === undefined
}

/** The readers that make sense of the same files as this call: its own, and those of text unless its files are binary. */
export function comparableChoices(call: ReaderChoice['read']): ReaderChoice[] {
  const own = choiceOf(call)
  return READER_CHOICES.filter((choice) => choice === own || (!own.isBinary && readsText(choice.read)))
}
