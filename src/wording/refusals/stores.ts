import { t } from '@lingui/core/macro'
import type { StoresRefusals } from '../../stores/refusals'
import type { Sentences } from './sentences'

export const STORES_SENTENCES: Sentences<StoresRefusals> = {
  changedMeanwhile: ({ path }) => t`${path} was changed meanwhile, and is left as it is.`,
  noLongerThere: ({ path }) => t`${path} is no longer there.`,
  alreadyExists: ({ path }) => t`${path} exists already.`,
  renameAcrossStores: () => t`A rename cannot leave its filesystem.`,
  moveIntoItself: ({ path }) => t`${path} cannot be moved into itself.`,
  fileInPlaceOfFolder: ({ path }) => t`${path} is a file, so it cannot be a folder too.`,
  droppedFileChanged: ({ name }) => t`${name} was changed, moved or deleted after it was added. Drop it again.`,
  storedFileDeleted: ({ name }) => t`${name} was deleted.`,
  newerStoredFormat: () =>
    t`A newer Splitscope has taken over the stored workspace, so nothing was changed. Reload the page.`,
  storedBytesCleared: () =>
    t`The file’s contents were cleared from the browser’s storage meanwhile, so nothing was changed.`,
  storageFull: () =>
    t`Nothing was changed. The browser has no more room for this site. Delete some files, or free disk space.`,
  storageFailed: ({ browserMessage }) => t`Nothing was changed. The browser’s storage failed: ${browserMessage}`,
}
