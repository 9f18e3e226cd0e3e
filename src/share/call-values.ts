// A schema, a filter or an option can hold a column's name or one of the data's values.
import type { ReadCall } from '../core/model/scenario'
import { settingFor } from '../core/model/settings/table'
import { knownOption } from '../core/readers/data-frame/options/table'
import { readsText } from '../core/readers/traits'

/** Like any schema, it spares Spark from inferring one, which fails where a filter has left no file. */
const NEUTRAL_SCHEMA = 'value string'

/** True, false, a setting's number, or punctuation such as a separator. */
function saysNothing(name: string, value: string): boolean {
  return /^(true|false|[^\p{L}\p{N}]*)$/iu.test(value) || (!!settingFor(name) && /^\d+$/.test(value))
}

/**
 * The call over files that are already listed and filtered, without its words. A separator made of letters stays only
 * with the content, which holds it anyway, and whose rows depend on it.
 */
export function neutralCall(read: ReadCall, hasContent: boolean): ReadCall {
  const options = Object.entries(read.options ?? {}).flatMap(([name, value]) => {
    const isModelled = knownOption(read, name)?.kind === 'modelled'
    if (saysNothing(name, value) || (isModelled && hasContent)) return [[name, value]]
    // Spark refuses this wherever it refused the value for being no boolean, no number or too long.
    return isModelled || settingFor(name) ? [[name, '?'.repeat(Math.min(value.length, 3))]] : []
  })
  return {
    ...read,
    options: read.options && Object.fromEntries(options),
    schema: (read.schema ?? read.filter) === undefined || readsText(read) ? undefined : NEUTRAL_SCHEMA,
    filter: undefined,
  }
}

/** What the user may have typed into the call about the data. The separators of a public file are public too. */
export function wordsInCall(read: ReadCall): string[] {
  const values = Object.entries(read.options ?? {})
    .filter(([name, value]) => knownOption(read, name)?.kind !== 'modelled' && !saysNothing(name, value))
    .map(([, value]) => value)
  return [read.schema ?? '', read.filter ?? '', ...values]
}
