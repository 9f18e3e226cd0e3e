import { t } from '@lingui/core/macro'
import type { FsRefusals } from '../../core/fs/refusals'
import type { Sentences } from './sentences'

export const FS_SENTENCES: Sentences<FsRefusals> = {
  notFullUri: ({ uri }) => t`${uri} is not a full URI, such as file:///data/a.txt.`,
  uriIsFolder: ({ uri }) => t`${uri} is a folder.`,
  uriIsFile: ({ uri }) => t`${uri} is a file, so it cannot be a folder too.`,
  unmodelledScheme: ({ scheme }) => t`Splitscope does not model ${scheme}:// paths.`,
  unknownStore: ({ store }) => t`No file is known at ${store}, so Splitscope cannot tell what Spark would find there.`,
  streamingLog: ({ path }) =>
    t`Spark takes the files of ${path} from a stream's log, _spark_metadata, which Splitscope does not read. End the path in /part-* to plan the files themselves.`,
}
