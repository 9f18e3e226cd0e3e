import { InputError } from '../../../model/errors'
import type { ReadCall } from '../../../model/scenario'
import { releaseOf, type Conf } from '../../../model/settings/conf'
import { knowsOption, optionOf, writtenOption } from '../../../model/settings/read-options'
import { TRUE, UTF_8, type FormatOptions, type HarmlessValues } from './format-options'
import { withFileOptions } from './text'

const changesAnswer = (text: string | undefined, harmless: HarmlessValues): boolean =>
  text !== undefined && !harmless?.test(text)

/** With other values Spark lists, plans or reads a table with other code. */
function tableSettings({ format = 'text' }: ReadCall): FormatOptions['unmodelledSettings'] {
  if (format === 'text') return {}
  return {
    'spark.sql.sources.useV1SourceList': new RegExp(`(^|,)\\s*${format}\\s*(,|$)`, 'i'),
    'spark.sql.execution.datasources.hadoopLineRecordReader.enabled': TRUE,
    'mapreduce.input.pathFilter.class': null,
  }
}

/** Refuses the options and settings that would change Spark's answer in ways that Splitscope does not follow. */
export function checkOptions({ setup, entries }: Conf, own: FormatOptions): void {
  const { unmodelled, unmodelledSettings } = withFileOptions(own)
  const hasLineSep = own.modelled.includes('lineSep') && optionOf(setup, 'lineSep')
  if (hasLineSep && changesAnswer(writtenOption(setup, 'encoding'), UTF_8)) {
    throw new InputError('unmodelledOption', { name: 'encoding' })
  }
  for (const [name, harmless] of Object.entries(unmodelled)) {
    if (knowsOption(releaseOf(setup), name) && changesAnswer(writtenOption(setup, name), harmless)) {
      throw new InputError('unmodelledOption', { name })
    }
  }
  for (const [key, harmless] of Object.entries({ ...unmodelledSettings, ...tableSettings(setup.read) })) {
    // Spark copies the options over Hadoop's settings.
    const text = setup.read.options?.[key] ?? entries.findLast(([given]) => given === key)?.[1]
    if (changesAnswer(text?.trim(), harmless)) throw new InputError('unmodelledSetting', { key })
  }
}
