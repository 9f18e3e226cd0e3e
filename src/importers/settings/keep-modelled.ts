// Configuration files hold secret keys. Nothing leaves this file but names, and the values of modelled settings.
import { InputError } from '../../core/model/errors'
import { isSchemeSetting } from '../../core/fs/scheme-settings'
import { checkLimit } from '../../core/model/limits'
import { MAX_SUBSTITUTIONS, VARIABLE, bareKey } from '../../core/model/settings/conf'
import { DEFAULT_FS } from '../../core/model/settings/rows/listing'
import { BUFFER_SIZE } from '../../core/model/settings/rows/reading'
import { settingFor } from '../../core/model/settings/table'
import type { LineSink } from '../format'
import { IMPORT_LIMITS } from '../limits'

export interface Property {
  key: string
  value: string
  lineNumber: number
  /** Whether Spark would take such a key from this kind of file. */
  isUsedBySpark: boolean
  isFinal?: boolean
}

export interface Parsed {
  properties: Property[]
  /** Lines that pull in another file, which we do not have. */
  includeLines?: number[]
}

/** Why a setting that Splitscope models was still left out. */
export type WithheldReason = 'wrongFile' | 'overridden' | 'variable' | 'credentials' | 'runsOn'

export interface ImportedSettings {
  kind: 'settings'
  format: string
  conf: Record<string, string>
  ignored: string[]
  withheld: Array<{ key: string; reason: WithheldReason }>
  /** Lines that hold no setting's name. They may be part of a secret, so only their numbers are given. */
  unreadLines: number[]
  includeLines: number[]
}

const SETTING_NAME = /^[a-z][a-z\d_-]{0,30}\.[\w.$*[\]-]{1,200}$/
/** Another setting within a value, as a stray backslash or a lost line end leaves it. */
const SECOND_SETTING = /(spark|fs|dfs|hadoop)\.[\w.-]{1,200}([\s=]+\S|:[^\d/])/
const MAX_VALUE_LENGTH = 4096

/** The one name that all spellings of a modelled setting share. */
export function modelledName(key: string): string | undefined {
  return settingFor(key)?.key ?? (isSchemeSetting(key) ? bareKey(key) : undefined)
}

function withheldReasonOf({ key, value }: Property): WithheldReason | undefined {
  // Spark writes spark.buffer.size over it as it starts.
  if (settingFor(key) === BUFFER_SIZE) return 'overridden'
  if (value.length > MAX_VALUE_LENGTH || SECOND_SETTING.test(value)) return 'runsOn'
  return settingFor(key) === DEFAULT_FS && /:\/\/[^:@]*:[^@]*@|\?/.test(value) ? 'credentials' : undefined
}

/** Fills in ${variables} as Hadoop does, but only from values that are kept anyway. */
function expand(value: string, kept: Map<string, Property>): string | undefined {
  for (let round = 0; round <= MAX_SUBSTITUTIONS; round++) {
    const [variable, name] = VARIABLE.exec(value) ?? []
    if (!variable) return value
    const source = kept.get(modelledName(name) ?? '')
    if (!source) return undefined
    value = value.replace(variable, () => source.value)
  }
  return undefined
}

function keepModelled(format: string, { properties, includeLines = [] }: Parsed): ImportedSettings {
  if (properties.length === 0) throw new InputError('configurationWithoutSettings', { format })
  const [ignored, unreadLines] = [new Set<string>(), [] as number[]]
  const withheld = new Map<string, WithheldReason>()
  const latest = new Map<string, Property>()
  for (const property of properties) {
    const { key, value, lineNumber, isUsedBySpark } = property
    const name = modelledName(key)
    if (!name) {
      if (SETTING_NAME.test(key) && (value !== '' || key.startsWith('spark.'))) ignored.add(key)
      else unreadLines.push(lineNumber)
    } else if (!isUsedBySpark) withheld.set(key, 'wrongFile')
    else if (!latest.get(name)?.isFinal) latest.set(name, property)
  }
  const usable = new Map([...latest].filter(([, property]) => !withheldReasonOf(property)))
  const conf: Record<string, string> = {}
  for (const property of latest.values()) {
    const value = expand(property.value, usable)
    const reason = withheldReasonOf(property)
    if (reason || value === undefined) withheld.set(property.key, reason ?? 'variable')
    else conf[property.key] = value
  }
  const reasons = Array.from(withheld, ([key, reason]) => ({ key, reason }))
  return { kind: 'settings', format, conf, ignored: [...ignored], withheld: reasons, unreadLines, includeLines }
}

export function settingsSink(format: string, parse: (lines: string[]) => Parsed): LineSink {
  const lines: string[] = []
  let length = 0
  return {
    take(line) {
      checkLimit(IMPORT_LIMITS.configuration, (length += line.length + 1))
      lines.push(line)
    },
    finish: () => keepModelled(format, parse(lines)),
  }
}
