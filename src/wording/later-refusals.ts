import type { Refusals } from '../core/model/errors'
import { refusalText, type FirstCode } from './failures'
import { CLI_SENTENCES } from './refusals/cli'
import { FILES_SENTENCES } from './refusals/files'
import { FILTER_SENTENCES } from './refusals/filters'
import { FS_SENTENCES } from './refusals/fs'
import { IMPORTERS_SENTENCES, inFileText } from './refusals/importers'
import { limitText } from './refusals/limits'
import { READERS_SENTENCES } from './refusals/readers'
import type { Sentences } from './refusals/sentences'
import { SETTINGS_SENTENCES } from './refusals/settings'
import { SHARE_SENTENCES } from './refusals/share'

/** The sentences that the first picture does not need. */
export const LATER_SENTENCES: Sentences<Omit<Refusals, FirstCode>> = {
  ...FS_SENTENCES,
  ...READERS_SENTENCES,
  ...FILTER_SENTENCES,
  ...IMPORTERS_SENTENCES,
  ...SETTINGS_SENTENCES,
  ...SHARE_SENTENCES,
  ...FILES_SENTENCES,
  ...CLI_SENTENCES,
  pastLimit: limitText,
  inPastedFile: ({ name, refusal }) => inFileText(name, refusalText(refusal)),
}
