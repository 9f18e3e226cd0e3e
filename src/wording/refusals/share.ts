import { plural, t } from '@lingui/core/macro'
import type { ShareRefusals } from '../../share/refusals'
import type { Sentences } from './sentences'

export const SHARE_SENTENCES: Sentences<ShareRefusals> = {
  sharedPassword: () => t`A path or fs.defaultFS holds a password. Take it out, or share without names.`,
  shareNeedsNames: () => t`Spark cannot list this path, and its error can only be shown with the path and names.`,
  linkDamaged: () => t`The link was cut short or altered on its way. Ask for the whole link, or for a scenario file.`,
  linkVersion: ({ version, supported }) =>
    t`The link has format version ${version}, and this release of Splitscope reads version ${supported}.`,
  linkMalformed: ({ field }) =>
    field === undefined ? t`The link is malformed at its top level.` : t`The link is malformed at ${field}.`,
  scenarioFileEmpty: () => t`It is empty.`,
  scenarioFileHasSeveral: ({ count }) =>
    t`It holds ${plural(count, { one: '# scenario', other: '# scenarios' })}, one on each line. Keep the one that you want to open.`,
  scenarioFileNotJson: ({ cause }) => t`It is not valid JSON, or was cut short: ${cause}`,
}
