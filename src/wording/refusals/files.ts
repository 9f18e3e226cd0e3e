import { t } from '@lingui/core/macro'
import type { FilesRefusals } from '../../worker/files/refusals'
import type { Sentences } from './sentences'

export const FILES_SENTENCES: Sentences<FilesRefusals> = {
  notAnExport: ({ name }) => t`${name} is not a workspace that Splitscope exported. Nothing was changed.`,
  newerExport: ({ name }) => t`${name} was exported by a newer Splitscope. Nothing was changed.`,
  truncatedExport: ({ name }) => t`${name} is cut short. Nothing was changed.`,
  damagedExport: ({ name }) => t`${name} is damaged. Nothing was changed.`,
  undoExpired: () => t`This delete can no longer be undone.`,
  emptyFolder: ({ name }) => t`The folder ${name} is empty: there is no file to read.`,
  emptyChosenFolder: () => t`The folder that you chose is empty: there is no file to read.`,
  emptyFolders: () => t`These folders are empty: there is no file to read.`,
  listedFileHasNoBytes: ({ name }) => t`${name} is known by its size only.`,
  droppedFileHasNoBytes: ({ name }) => t`${name} is known by its size only. Drop it again first.`,
  cannotMoveBack: ({ to, from }) => t`${to} cannot go back, because something else is now at ${from}.`,
  nameMissing: () => t`Type a name.`,
  nameMissingAfterSlash: () => t`Type a name after the slash.`,
  pathOnOtherStore: ({ store }) => t`Type a path on ${store}/, such as /data/a.txt.`,
  colonInName: () => t`HDFS allows no colon in a name.`,
  cannotEditBinary: ({ name }) => t`${name} is not UTF-8 text, so editing would alter it.`,
  cannotEditMixedLineEnds: ({ name }) => t`${name} mixes different line ends, so editing would alter it.`,
}
