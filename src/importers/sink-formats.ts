// The configuration formats that are still written as sinks, as rows of the table that a paste is read with.
import type { Configuration, Format, SettingsFormat } from './format'
import { hadoopXml } from './settings/hadoop-xml'
import type { ImportedSettings, Parsed } from './settings/keep-modelled'
import { sparkDefaults } from './settings/spark-defaults'

type Kept = Parsed & { kept?: ImportedSettings }

export const SETTINGS_FORMATS = [hadoopXml, sparkDefaults].map((format: Format): SettingsFormat => ({
  name: format.name,
  extent: (lines, at) => (at === 0 && lines.some(format.evidence) ? lines.length : 0),
  parse(lines): Kept {
    const sink = format.open()
    lines.forEach((line, at) => sink.take(line, at + 1))
    return { properties: [], kept: sink.finish() }
  },
}))

export function keepModelled(configurations: Array<Configuration & Kept>): ImportedSettings {
  return configurations
    .map(({ kept }) => kept!)
    .reduce((all, next) => ({
      ...next,
      conf: { ...all.conf, ...next.conf },
      ignored: all.ignored.concat(next.ignored),
      withheld: all.withheld.concat(next.withheld),
    }))
}
