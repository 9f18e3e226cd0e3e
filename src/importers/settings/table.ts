import type { SettingsFormat } from '../format'
import { environmentTab } from './environment-tab'
import { hadoopXml } from './hadoop-xml'
import { sparkDefaults } from './spark-defaults'
import { sparkSubmit } from './spark-submit'

/** The first row that claims a line has it. */
export const SETTINGS_FORMATS: readonly SettingsFormat[] = [hadoopXml, sparkSubmit, environmentTab, sparkDefaults]
