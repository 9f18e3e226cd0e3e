// Settings with a scheme in their key, which the table of settings cannot list.
import { bareKey } from '../model/settings/conf'
import { hadoopBoolean, javaTrim } from '../model/settings/parsers'
import type { Setting } from '../model/settings/setting'

export function implSetting(scheme: string): Setting<string | undefined> {
  return { key: `fs.${scheme}.impl`, step: 'list', byDefault: undefined, parse: javaTrim }
}

export function disableCacheSetting(scheme: string): Setting<boolean> {
  return { key: `fs.${scheme}.impl.disable.cache`, step: 'list', byDefault: false, parse: hadoopBoolean }
}

/** Whether a key is `fs.<scheme>.impl` or `fs.<scheme>.impl.disable.cache`. Both change the step `list`. */
export function isSchemeSetting(key: string): boolean {
  return /^fs\.(?!AbstractFileSystem\.)[A-Za-z][\w+.-]*\.impl(\.disable\.cache)?$/.test(bareKey(key))
}
