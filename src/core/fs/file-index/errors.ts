// What spark.read says of a path, an option or a tree of folders that it will not take, in each release's words.
import { SparkError } from '../../model/errors'
import type { PathProblem } from '../problems'
import type { Release } from '../../model/scenario'
import type { BadOption } from '../../model/settings/read-options'

/** The `reason` of an error that only spark.read has. */
export type FrameProblem = { kind: 'zeroPieceSize' | 'partitionFolders' } | BadOption

const FOLDERS: FrameProblem = { kind: 'partitionFolders' }

export function zeroPieceSize(): SparkError<FrameProblem> {
  return new SparkError('IllegalArgumentException', 'step cannot be 0.', { kind: 'zeroPieceSize' })
}

export function pathNotFound(path: string, isPattern: boolean, release: Release): SparkError<PathProblem> {
  const message = {
    '4.1': `[PATH_NOT_FOUND] Path does not exist: ${path}. SQLSTATE: 42K03`,
    '3.5': `[PATH_NOT_FOUND] Path does not exist: ${path}.`,
    '2.4': `Path does not exist: ${path};`,
  }[release]
  return new SparkError('AnalysisException', message, { kind: 'missingInput', inputs: [{ index: 0, path, isPattern }] })
}

export function failedAssertion(message: string): SparkError {
  return new SparkError('AssertionError', `assertion failed: ${message}`, FOLDERS)
}

const indented = (lines: string[]): string => lines.map((line) => `\n\t${line}`).join('')

function conflict(code: string, message: string, release: Release): SparkError {
  if (release !== '4.1') return failedAssertion(message)
  return new SparkError('SparkRuntimeException', `[CONFLICTING_${code}] ${message} SQLSTATE: KD009`, FOLDERS)
}

export function conflictingRoots(roots: string[], release: Release): SparkError {
  const [gap, beforeList] = release === '4.1' ? ['\n', '\n'] : [' ', '\b']
  const message =
    `Conflicting directory structures detected.${gap}Suspicious paths:${beforeList}${indented(roots)}\n\n` +
    'If provided paths are partition directories, please set "basePath" in the options of the data source to specify ' +
    `the root directory of the table.${gap}If there are multiple root directories, please load them separately and ` +
    'then union them.'
  return conflict('DIRECTORY_STRUCTURES', message, release)
}

export function conflictingColumns(lists: string[][], folders: string[], release: Release): SparkError {
  const named = lists.map((columns, index) => `Partition column name list #${index}: ${columns.join(', ')}`)
  const message =
    `Conflicting partition column names detected:\n${indented(named)}\n\n` +
    'For partitioned table directories, data files should only live in leaf directories.\n' +
    'And directories at the same level should have the same partition column name.\n' +
    `Please check the following directories for unexpected files or inconsistent partition column names:\n${indented(folders)}`
  return conflict('PARTITION_COLUMN_NAMES', message, release)
}

export function repeatedColumns(columns: string[], release: Release): SparkError {
  const exists = `[COLUMN_ALREADY_EXISTS] The column \`${columns.toSorted()[0]}\` already exists.`
  const message = {
    '4.1': `${exists} Choose another name or rename the existing column. SQLSTATE: 42711`,
    '3.5': `${exists} Consider to choose another name or rename the existing column.`,
    '2.4': `Found duplicate column(s) in the partition schema: ${columns.map((name) => `\`${name}\``).join(', ')};`,
  }[release]
  return new SparkError('AnalysisException', message, FOLDERS)
}
