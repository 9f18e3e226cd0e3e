import { isSchemeSetting } from '../core/fs/scheme-settings'
import { setupOf, type Setup } from '../core/model/scenario'
import { Conf } from '../core/model/settings/conf'
import { settingFor } from '../core/model/settings/table'
import { knownOption } from '../core/readers/data-frame/options/table'
import { traitsOf } from '../core/readers/traits'

type Settings = Record<string, string>

export function keepKeys(settings: Settings, isKept: (key: string) => boolean): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => isKept(key)))
}

/** Other settings can be secret keys. They change nothing here but as a `${variable}`, which is filled in. */
export function modelledOnly(setup: Setup): Setup {
  const { conf, read } = setup
  const isOption = (key: string): boolean => !!knownOption(read, key) || /^pathFilter$/i.test(key) || !!settingFor(key)
  const all = new Conf(setup)
  const modelled = Object.entries(conf).flatMap(([key, text]) => {
    const row = settingFor(key)
    return row ? [[key, row.redact?.(text) ?? all.expanded(row, text)]] : isSchemeSetting(key) ? [[key, text]] : []
  })
  return {
    ...setupOf(setup),
    conf: Object.fromEntries(modelled),
    disabledCluster: undefined,
    read: {
      ...read,
      options: read.options && keepKeys(read.options, isOption),
      // Another reader passes these over, and the screen does not show them.
      ...(!traitsOf(read).takesOptions && { format: undefined, schema: undefined, filter: undefined }),
    },
  }
}
