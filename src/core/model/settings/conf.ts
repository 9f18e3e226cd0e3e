import type { Release, Setup } from '../scenario'
import type { Setting } from './setting'

/** The name under which Hadoop or Spark sees a key. */
export function bareKey(key: string): string {
  return key.trim().replace(/^spark\.hadoop\./, '')
}

export function namesOf(row: Setting): string[] {
  return [row.key, ...(row.oldKeys ?? [])]
}

export const releaseOf = ({ spark }: Pick<Setup, 'spark'>): Release => spark ?? '4.1'

export const VARIABLE = /\$\{([^}$ ]+)\}/
export const MAX_SUBSTITUTIONS = 20

/** A scenario's settings. As in Spark, a bad value fails only when something reads it. */
export class Conf {
  readonly release: Release
  /** Bare keys and their texts, in the order in which they were set. */
  readonly entries: ReadonlyArray<readonly [key: string, text: string]>

  constructor(readonly setup: Setup) {
    this.release = releaseOf(setup)
    this.entries = Object.entries(setup.conf).map(([key, text]) => [bareKey(key), text])
  }

  /** The text last given under any of the setting's names. */
  text(row: Setting): string | undefined {
    const names = namesOf(row)
    return this.entries.findLast(([key]) => names.includes(key))?.[1]
  }

  /** Hadoop puts other settings in place of `${key}`, and stops at the first that it does not have. */
  expanded(row: Setting, text = this.text(row)): string | undefined {
    if (row.key.startsWith('spark.')) return text
    for (let depth = 0; text !== undefined && depth < MAX_SUBSTITUTIONS; depth++) {
      const [variable, name]: string[] = VARIABLE.exec(text) ?? []
      const value = this.entries.findLast(([key]) => key === name)?.[1]
      if (value === undefined || value.includes(variable)) break
      text = text.replace(variable, () => value)
    }
    return text
  }

  get<Value>(row: Setting<Value>): Value {
    const text = row.unknownIn?.includes(this.release) ? undefined : this.expanded(row)
    return text === undefined ? (row.defaultIn?.[this.release] ?? row.byDefault) : row.parse(text, row, this.release)
  }
}

/** Sets a setting in place of all its other spellings; `undefined` brings back the default. */
export function withSetting(setup: Setup, row: Setting, value: string | number | boolean | undefined): Setup {
  const names = namesOf(row)
  const conf = Object.fromEntries(Object.entries(setup.conf).filter(([key]) => !names.includes(bareKey(key))))
  return { ...setup, conf: value === undefined ? conf : { ...conf, [row.key]: String(value) } }
}
