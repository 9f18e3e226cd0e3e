// The scenario that the command line asks about.
import { t } from '@lingui/core/macro'
import { defaultCall } from '../../core/explain/inputs/default-call'
import { choiceFor, mainKindOf, sampleKinds } from '../../core/explain/inputs/kinds'
import type { Namespace } from '../../core/fs/namespace'
import { splitPaths } from '../../core/fs/path'
import { namespaceOf } from '../../core/fs/scenario-files'
import { InputError, isRefusal } from '../../core/model/errors'
import { UNHURRIED } from '../../core/model/job'
import type { Scenario, Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { RECURSIVE } from '../../core/model/settings/rows/listing'
import { withCall, type InputCall } from '../../core/readers/input-call'
import type { ReaderChoice } from '../../core/readers/reader'
import { readerOf } from '../../core/readers/readers'
import { choiceOf, readsText, recursively, traitsOf } from '../../core/readers/traits'
import { pasteScenario } from '../../importers/listing-call'
import type { LoggedSplit } from '../../importers/logged-splits'
import { keepModelled, type ImportedSettings } from '../../importers/settings/keep-modelled'
import { hasSecretName, holdsCredentials } from '../../importers/settings/secrets'
import { withSettings } from '../../importers/setup-for'
import { BLANK } from '../import'
import { pasteOf, tell, tellOfSettings } from '../notes'
import { Disk } from './disk'
import type { PlanOptions } from './options'

export interface Question {
  /** Its `files` are the listed ones. Those on disk are only in the namespace. */
  scenario: Scenario
  namespace: Namespace
  /** Whether a listing has lines that could not be read. */
  lacksFiles: boolean
  loggedSplits: LoggedSplit[]
}

const URI = /^[a-z][a-z\d+.-]+:\//i
const FRAME_TEXT = choiceOf({ api: 'dataFrame' })

function settingsOf(pairs: PlanOptions['conf']): ImportedSettings {
  const properties = pairs.map(([key, value], at) => ({ key, value, lineNumber: at + 1 }))
  return keepModelled([{ format: '--conf', fileName: '--conf', source: 0, layer: 'job', properties }])
}

/** One path for a reader that takes no list: the folder that they share, and the rest as alternatives. */
function argumentFor({ read }: ReaderChoice, paths: string[]): string {
  const list = paths.join(',')
  if (traitsOf(read).splitPaths(list).length === paths.length) return list
  const isShared = (folder: string): boolean => paths.every((path) => path.startsWith(folder) && path !== folder)
  const folders = Array.from(paths[0].matchAll(/\//g), ({ index }) => paths[0].slice(0, index + 1))
  const shared = folders.findLast(isShared) ?? ''
  if (!/^\w+:\/\/[^/]*\//.test(shared)) throw new InputError('inputsInSeveralStores')
  const alternatives = paths.map((path) => path.slice(shared.length)).join(',')
  // Hadoop expands a group that holds a slash before it matches, and uses up one level of escapes in doing so.
  return `${shared}{${alternatives.includes('/') ? alternatives.replace(/\\./gs, '\\\\$&') : alternatives}}`
}

/** The format of spark.read that suits the files which textFile would read. */
async function frameChoiceOf(namespace: Namespace, paths: string[]): Promise<ReaderChoice> {
  const conf = new Conf(recursively({ ...BLANK, read: { ...BLANK.read, path: paths.join(',') } }))
  try {
    return choiceFor(mainKindOf(await sampleKinds(readerOf(conf).list(namespace, conf).files))) ?? FRAME_TEXT
  } catch (error) {
    // The plan meets the same error, and gives it as the answer.
    if (isRefusal(error)) return FRAME_TEXT
    throw error
  }
}

/** The reader is that of --format, or else the one that the app would choose for these files. */
async function callOf(namespace: Namespace, setup: Setup, paths: string[], options: PlanOptions): Promise<InputCall> {
  let { choice } = options
  if (!choice) {
    // Paths in several folders would be read with textFile, whatever they hold, so the first is asked too.
    const [all, first] = await Promise.all(
      [paths.join(','), paths[0]].map((path) => defaultCall(namespace, setup, path, UNHURRIED)),
    )
    const needsFrame = options.filter !== undefined || options.options.length > 0
    choice = [all, first].map(choiceOf).find(({ read }) => traitsOf(read).takesOptions)
    if (!choice && !needsFrame) return all
    if (!choice || readsText(choice.read)) choice = await frameChoiceOf(namespace, paths)
  }
  return { api: choice.read.api, format: choice.read.format, path: argumentFor(choice, paths) }
}

/** No option that is modelled holds a secret, and the call is printed. */
const withoutSecret = ([name, value]: [string, string]): [string, string] => [
  name,
  hasSecretName(name) || holdsCredentials(value) ? '…' : value,
]

export async function questionOf(options: PlanOptions): Promise<Question> {
  const { inputs, pastes, filter } = options
  const flagged = settingsOf(options.conf)
  if (options.conf.length > 0) tellOfSettings(flagged)
  const paste = pastes.length > 0 ? await pasteOf(pastes, flagged.conf) : undefined
  if (inputs.length === 0 && !paste?.listing) throw new InputError('nothingToPlan')
  const { files, ...listed } = paste ? await pasteScenario(BLANK, paste) : { ...BLANK, files: [] }
  const isListed = (input: string): boolean => !!paste?.listing && URI.test(input)
  const usesListing = inputs.length === 0 || inputs.some(isListed)
  if (paste?.listing && !usesListing) tell([t`The pasted listing is not used, because the input is on this machine.`])

  const namespace = namespaceOf(usesListing ? files : [])
  const disk = new Disk(namespace)
  const pathOf = (input: string): string => {
    if (isListed(input)) return input
    if (URI.test(input) && !/^file:/i.test(input))
      throw new InputError('inputIsRemote', { scheme: input.split(':')[0] })
    return disk.add(input.replace(/^file:(\/\/)?(?=\/)/i, ''))
  }
  const paths = inputs.length > 0 ? inputs.map(pathOf) : splitPaths(listed.read.path)

  const pasted = paste?.settings ?? { conf: {} }
  const configured = withSettings(withSettings({ ...BLANK, racks: listed.racks }, pasted), flagged)
  const call = await callOf(namespace, configured, paths, options)
  // The call turns recursion on where it needs it, but a setting of the user's own holds.
  const called = withSettings(withCall(configured, call), { conf: configured.conf })
  if (call.isRecursive && new Conf(configured).text(RECURSIVE) === undefined) {
    tell([
      t`The input has subfolders, so the job is assumed to turn on ${{ key: RECURSIVE.key }}. With --format textFile, it is planned without that.`,
    ])
  }
  const read = { ...called.read, filter, options: Object.fromEntries(options.options.map(withoutSecret)) }
  const scenario: Scenario = {
    ...called,
    version: 1,
    spark: options.spark ?? called.spark,
    cores: options.cores,
    read,
    files: usesListing ? files : [],
  }
  return {
    scenario,
    namespace,
    lacksFiles: usesListing && (paste?.lossCount ?? 0) > 0,
    loggedSplits: paste?.splits ?? [],
  }
}
