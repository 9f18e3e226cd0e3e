import { SparkError } from '../model/errors'

/** An input path that gave nothing. */
export interface MissingInput {
  /** Its place among the comma-separated paths. */
  index: number
  path: string
  isPattern: boolean
}

/** Why resolving or listing failed: the `reason` of its SparkError. */
export type PathProblem =
  | { kind: 'emptyPath' }
  | { kind: 'badUri'; text: string }
  | { kind: 'colonInName'; folder: string; name: string }
  | { kind: 'badDefaultFs' }
  | { kind: 'unknownScheme'; scheme: string }
  | { kind: 'missingClass'; scheme: string; className: string }
  | { kind: 'notLocalFileSystem'; scheme: string; className: string }
  | { kind: 'noHost'; scheme: string; authority?: string }
  | { kind: 'wrongFs'; scheme: string; authority?: string }
  | { kind: 'badGlob'; glob: string }
  | { kind: 'missingInput'; inputs: MissingInput[] }
  | { kind: 'subfolder'; path: string; isNewApi?: boolean }

export function pathError(javaClass: string, message: string, problem: PathProblem): SparkError<PathProblem> {
  return new SparkError(javaClass, message, problem)
}

const KINDS: Array<PathProblem['kind']> = [
  'emptyPath',
  'badUri',
  'colonInName',
  'badDefaultFs',
  'unknownScheme',
  'missingClass',
  'notLocalFileSystem',
  'noHost',
  'wrongFs',
  'badGlob',
  'missingInput',
  'subfolder',
]

export function problemOf(error: unknown): PathProblem | undefined {
  return error instanceof SparkError && KINDS.includes(error.reason?.kind) ? error.reason : undefined
}
