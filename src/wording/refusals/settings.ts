import { t } from '@lingui/core/macro'
import type { SettingsRefusals } from '../../importers/settings/refusals'
import type { Sentences } from './sentences'

export const SETTINGS_SENTENCES: Sentences<SettingsRefusals> = {
  commandUnclosed: ({ lineNumber }) =>
    t`The command at line ${lineNumber} has a quote or a variable that is never closed. Paste the whole command.`,
}
