// A schema, a filter or an option can hold a column's name or one of the data's values.
import type { ReadCall } from '../core/model/scenario'
import { settingFor } from '../core/model/settings/table'
import { knownOption } from '../core/readers/data-frame/options/table'
import { readsText } from '../core/readers/traits'

/** Like any schema, it spares Spark from inferring one. */
const NEUTRAL_SCHEMA = 'value string'

/** True, false, a setting's number, or punctuation such as a separator. */
export function saysNothing(name: string, value: string): boolean {
  return /^(true|false|[^\p{L}\p{N}]*)$/iu.test(value) || (!!settingFor(name) && /^\d+$/.test(value))
}

/**
 * The call over files that are already listed and filtered, without its words. A separator made of letters stays only
 * with the content, which holds it anyway, and whose rows depend on it.
 */
export function neutralCall(read: ReadCall, hasContent: boolean): ReadCall {
  const isKept = ([name, value]: [string, string]): boolean =>
    saysNothing(name, value) || (hasContent && knownOption(read, name)?.kind === 'modelled')
  return {
    ...read,
    options: read.options && Object.fromEntries(Object.entries(read.options).filter(isKept)),
    schema: read.schema === undefined || readsText(read) ? undefined : NEUTRAL_SCHEMA,
    filter: undefined,
  }
}
