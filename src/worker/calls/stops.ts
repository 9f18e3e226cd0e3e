// Where in Spark's own code each of the model's errors is thrown.
import type { PathProblem } from '../../core/fs/problems'
import type { Lookup } from '../../core/fs/file-systems'
import type { Failure } from '../../core/model/failure'

/** A place at which a job can throw. Each chain of calls says which of its steps that is. */
export type Stop =
  | 'call'
  | 'paths'
  | 'lookup'
  | 'createFileSystem'
  | 'fileSystemClass'
  | 'glob'
  | 'missingInput'
  | 'list'
  | 'subfolder'
  | 'partitionFolders'
  | 'schema'
  | 'filter'
  | 'prune'
  | 'options'
  | 'plan'
  | 'hosts'
  | 'open'
  | 'read'
  | `step${number}`
  | 'write'
  | 'outputPath'
  | 'committer'
  | 'outputCodec'

const PATH_STOPS: Record<PathProblem['kind'], Stop> = {
  emptyPath: 'paths',
  badUri: 'paths',
  colonInName: 'glob',
  badDefaultFs: 'lookup',
  unknownScheme: 'fileSystemClass',
  missingClass: 'fileSystemClass',
  notLocalFileSystem: 'call',
  noHost: 'createFileSystem',
  wrongFs: 'paths',
  badGlob: 'glob',
  missingInput: 'missingInput',
  subfolder: 'subfolder',
}

const LISTING_STOPS: Record<string, Stop | undefined> = {
  ...PATH_STOPS,
  badOption: 'schema',
  badSchema: 'schema',
  noSchema: 'schema',
  partitionFolders: 'partitionFolders',
}

const reasonOf = ({ reason }: Failure): { kind?: string; stepIndex?: number; fault?: string } => reason ?? {}

/** `unfinished` is the call of FileSystem.get that threw, if one did. */
export function listingStop(failure: Failure, unfinished?: Lookup): Stop {
  if (unfinished?.purpose === 'local') return 'call'
  if (unfinished?.purpose === 'workingFolder') return 'paths'
  return LISTING_STOPS[reasonOf(failure).kind ?? ''] ?? (unfinished ? 'lookup' : 'list')
}

export const filterStop = (failure: Failure): Stop => (reasonOf(failure).kind === 'badCast' ? 'prune' : 'filter')

export function planStop(failure: Failure): Stop {
  const { kind } = reasonOf(failure)
  return kind === 'badOption' ? 'options' : kind === 'unevenRacks' ? 'hosts' : 'plan'
}

export const taskStop = ({ javaClass }: Failure): Stop => (javaClass === 'FileNotFoundException' ? 'open' : 'read')

export const stepStop = (failure: Failure): Stop => `step${reasonOf(failure).stepIndex ?? 0}`

export function writeStop(failure: Failure): Stop {
  const { kind = '', fault } = reasonOf(failure)
  return fault === 'pathExists' || kind in PATH_STOPS ? 'outputPath' : 'write'
}
