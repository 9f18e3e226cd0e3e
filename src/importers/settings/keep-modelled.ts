// Configurations hold secret keys. Nothing leaves this file but names, and the values of modelled settings.
import { isSchemeSetting } from '../../core/fs/scheme-settings'
import { RELEASES, type Release } from '../../core/model/scenario'
import { bareKey } from '../../core/model/settings/conf'
import { BUFFER_SIZE } from '../../core/model/settings/rows/reading'
import { COMMIT_ALGORITHM } from '../../core/model/settings/rows/saving'
import { settingFor } from '../../core/model/settings/table'
import type { Configuration } from '../format'
import { isHadoopDefault } from './hadoop-defaults'
import { holdsCredentials } from './secrets'
import { expand, mayFillIn } from './variables'

/** Why a setting that Splitscope models was still left out. */
export type WithheldReason =
  | 'wrongFile'
  | 'needsPrefix'
  | 'overridden'
  | 'variable'
  | 'shellVariable'
  | 'credentials'
  | 'redacted'
  | 'runsOn'
  | 'afterApplication'
  | 'otherMaster'

export interface Property {
  key: string
  value: string
  lineNumber: number
  /** Why Spark would not take it. Any other value of the setting then holds. */
  unused?: WithheldReason
  /** Why the text does not show the value that Spark takes. */
  unknown?: WithheldReason
  /** The masters with which alone Spark takes it. */
  masters?: RegExp
  isFinal?: boolean
  /** Whether to pass over it in silence if it is not modelled, or is only Hadoop's default. */
  isUnlisted?: boolean
}

/** Spark lays each over those before it. */
const LAYERS = ['hadoop', 'defaults', 'job'] as const

export interface Parsed {
  layer: (typeof LAYERS)[number]
  properties: Property[]
  /** Options of a command that are no modelled setting. */
  ignored?: string[]
  unreadLines?: number[]
  /** Lines that pull in another file, which we do not have. */
  includeLines?: number[]
  /** Such as 3.5.1. */
  sparkVersion?: string
}

/** A line's number, or `FILE:NUMBER` where there are several files. */
type LinePlace = number | string

export interface ImportedSettings {
  conf: Record<string, string>
  ignored: string[]
  withheld: Array<{ key: string; reason: WithheldReason }>
  /** Values over which another configuration, of the format `by`, prevails. */
  replaced: Array<{ key: string; value: string; by: string }>
  /** Lines that hold no setting's name. They may be part of a secret, so only their numbers are given. */
  unreadLines: LinePlace[]
  includeLines: LinePlace[]
  /** The version that a text shows, and the modelled release that stands for it. */
  spark?: { version: string; release: Release }
}

interface Entry extends Property {
  /** Absent for a setting that is not modelled. */
  name?: string
  from: Configuration
}

const SETTING_NAME = /^[a-z][a-z\d_-]{0,30}\.[\w.$*[\]-]{1,200}$/
/** Another setting within a value, as a stray backslash or a lost line end leaves it. */
const SECOND_SETTING = /(spark|fs|dfs|hadoop)\.[\w.-]{1,200}([\s=]+\S|:[^\d/])|\s--[a-z]/
const MAX_VALUE_LENGTH = 4096

/** The one name that all spellings of a modelled setting share. */
export function modelledName(key: string): string | undefined {
  return settingFor(key)?.key ?? (isSchemeSetting(key) ? bareKey(key) : undefined)
}

/** spark-submit drops other keys, and Hadoop gets none of Spark's own. */
export function unusedBySubmit(key: string): WithheldReason | undefined {
  if (key.startsWith('spark.hadoop.spark.')) return 'wrongFile'
  return key.startsWith('spark.') ? undefined : 'needsPrefix'
}

/** Of some values only a part counts. One that runs on stays whole, to be refused. */
export function redacted({ key, value }: Pick<Property, 'key' | 'value'>): string {
  return SECOND_SETTING.test(value) ? value : (settingFor(key)?.redact?.(value) ?? value)
}

function placesOf({ fileName }: Configuration, lineNumbers: number[] = []): LinePlace[] {
  return fileName === undefined ? lineNumbers : lineNumbers.map((lineNumber) => `${fileName}:${lineNumber}`)
}

function sparkOf(configurations: readonly Configuration[]): ImportedSettings['spark'] {
  const version = configurations.findLast(({ sparkVersion }) => sparkVersion)?.sparkVersion
  if (!version) return undefined
  return { version, release: RELEASES.find((release) => parseInt(release) <= parseInt(version)) ?? '2.4' }
}

function unusedReasonOf(
  { key, unused, masters, from }: Entry,
  master?: string,
  release?: Release,
): WithheldReason | undefined {
  if (unused) return unused
  // As it starts, Spark writes spark.buffer.size over the first, and since 2.4.8 its own default over the second.
  if (settingFor(key) === BUFFER_SIZE) return 'overridden'
  if (settingFor(key) === COMMIT_ALGORITHM && from.layer === 'hadoop' && release !== '2.4') return 'needsPrefix'
  return masters && master !== undefined && !masters.test(master) ? 'otherMaster' : undefined
}

function unsafeReasonOf(value: string): WithheldReason | undefined {
  if (value.length > MAX_VALUE_LENGTH || SECOND_SETTING.test(value)) return 'runsOn'
  return holdsCredentials(value) ? 'credentials' : undefined
}

/** An entry's value with its variables filled in, or why it cannot be kept. */
function outcomeOf(entry: Entry, latest: Map<string, Entry>): { value: string } | { reason: WithheldReason } {
  const reasonOf = ({ unknown, value }: Entry): WithheldReason | undefined => unknown ?? unsafeReasonOf(value)
  const own = reasonOf(entry)
  if (own) return { reason: own }
  const value = expand(entry.value, (variable) => {
    const source = latest.get(modelledName(variable) ?? variable)
    return source && !reasonOf(source) && (source.name || mayFillIn(source.key, source.value))
      ? source.value
      : undefined
  })
  if (value === undefined) return { reason: 'variable' }
  const reason = unsafeReasonOf(value)
  return reason ? { reason } : { value }
}

/** The settings that Spark would run with, given all of these. Within a layer, the last value wins. */
export function keepModelled(configurations: readonly Configuration[]): ImportedSettings {
  const entries = LAYERS.flatMap((layer) => configurations.filter((each) => each.layer === layer)).flatMap((from) =>
    from.properties.map((property): Entry => ({
      ...property,
      value: redacted(property),
      name: modelledName(property.key),
      from,
    })),
  )
  const spark = sparkOf(configurations)
  const masterEntry = entries.findLast(({ key, unused }) => key === 'spark.master' && !unused)
  const master = masterEntry?.unknown ? undefined : masterEntry?.value
  const ignored = new Set(configurations.flatMap((each) => each.ignored ?? []))
  const unreadLines = new Set(configurations.flatMap((each) => placesOf(each, each.unreadLines)))
  const withheld = new Map<string, WithheldReason>()
  const latest = new Map<string, Entry>()
  const losers: Entry[] = []

  for (const entry of entries) {
    const { key, value, name, isUnlisted } = entry
    if (!name && !isUnlisted) {
      if (SETTING_NAME.test(key) && (value !== '' || key.startsWith('spark.'))) ignored.add(key)
      else unreadLines.add(placesOf(entry.from, [entry.lineNumber])[0])
    }
    const unused = unusedReasonOf(entry, master, spark?.release)
    if (unused) {
      if (name && !(isUnlisted && unused === 'overridden')) withheld.set(key, unused)
      continue
    }
    const earlier = latest.get(name ?? bareKey(key))
    // A final value holds only against Hadoop's other files.
    const [winner, loser] = earlier?.isFinal && entry.from.layer === 'hadoop' ? [earlier, entry] : [entry, earlier]
    latest.set(name ?? bareKey(key), winner)
    if (name && loser && loser.from !== winner.from) losers.push(loser)
  }

  const conf: Record<string, string> = {}
  for (const entry of latest.values()) {
    if (!entry.name) continue
    const replacesOne = losers.some(({ name }) => name === entry.name)
    if (entry.isUnlisted && !entry.unknown && !replacesOne && isHadoopDefault(entry.key, entry.value)) continue
    const outcome = outcomeOf(entry, latest)
    if ('reason' in outcome) withheld.set(entry.key, outcome.reason)
    else conf[entry.key] = outcome.value
  }
  const replaced = losers.flatMap((loser) => {
    const [outcome, winner] = [outcomeOf(loser, latest), latest.get(loser.name!)!]
    if ('reason' in outcome || outcome.value === conf[winner.key]) return []
    return { key: loser.key, value: outcome.value, by: winner.from.format }
  })
  return {
    conf,
    ignored: [...ignored],
    withheld: Array.from(withheld, ([key, reason]) => ({ key, reason })),
    replaced,
    unreadLines: [...unreadLines],
    includeLines: configurations.flatMap((each) => placesOf(each, each.includeLines)),
    spark,
  }
}
