import { SparkError } from '../model/errors'
import { checkLimit } from '../model/limits'
import type { FileSystems } from './file-systems'
import { PATH_LIMITS } from './limits'
import { parsePath, printPath, resolveAgainst, splitPaths, type Path } from './path'
import type { ListingTrace } from './trace'

/** How a call of SparkContext hands its paths to Hadoop. */
export interface PathRules {
  /** Whether it first asks for the local filesystem, which fails if that is set up wrongly. */
  loadsLocalFs: boolean
  /** Whether every path starts at the default filesystem's working folder, and not at that of its own filesystem. */
  startsAtDefaultFs: boolean
}

const IO_PACKAGES: Record<string, string> = {
  IOException: 'java.io',
  UnsupportedFileSystemException: 'org.apache.hadoop.fs',
}

/** Mirrors JobConf.getWorkingDirectory, which wraps what it cannot declare. */
function workingFolder(fileSystems: FileSystems): Path {
  try {
    return fileSystems.get({ path: '' }, 'workingFolder').workingFolder
  } catch (error) {
    if (!(error instanceof SparkError && error.javaClass in IO_PACKAGES)) throw error
    const message = `${IO_PACKAGES[error.javaClass]}.${error.javaClass}: ${error.message}`
    throw new SparkError('RuntimeException', message, error.reason)
  }
}

/** Mirrors setInputPaths and getInputPaths, between which the paths are a setting's text. */
export function inputPaths(fileSystems: FileSystems, rules: PathRules, pathText: string, trace?: ListingTrace): Path[] {
  checkLimit(PATH_LIMITS.text, pathText.length)
  const texts = splitPaths(pathText)
  checkLimit(PATH_LIMITS.paths, texts.length)
  if (trace) trace.inputs = texts.map((typed) => ({ typed }))
  if (rules.loadsLocalFs) fileSystems.getLocal()
  const typed = texts.map((text) => parsePath(text))
  const folder = rules.startsAtDefaultFs && workingFolder(fileSystems)
  return typed.map((path, index) => {
    const full = printPath(folder ? resolveAgainst(folder, path) : fileSystems.get(path, index).qualify(path))
    if (trace) trace.inputs[index].path = full
    return parsePath(full)
  })
}
