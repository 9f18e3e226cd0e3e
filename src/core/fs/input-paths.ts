import { SparkError } from '../model/errors'
import { checkLimit } from '../model/limits'
import type { ReadCall } from '../model/scenario'
import type { Conf } from '../model/settings/conf'
import type { FileSystems } from './file-systems'
import { PATH_LIMITS } from './limits'
import { parsePath, printPath, resolveAgainst, splitPaths, type Path } from './path'
import type { ListingTrace } from './trace'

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
export function inputPaths(fileSystems: FileSystems, conf: Conf, pathText: string, trace?: ListingTrace): Path[] {
  checkLimit(PATH_LIMITS.text, pathText.length)
  const texts = splitPaths(pathText)
  checkLimit(PATH_LIMITS.paths, texts.length)
  if (trace) trace.inputs = texts.map((typed) => ({ typed }))
  const { api } = conf.setup.read
  if (api !== 'wholeTextFiles') fileSystems.get({ scheme: 'file', path: '/' }, 'local')
  const typed = texts.map((text) => parsePath(text))
  // The old API starts every path at the default filesystem's working folder; the new one asks the path's own.
  const folder = api === 'textFile' && workingFolder(fileSystems)
  return typed.map((path, index) => {
    const full = printPath(folder ? resolveAgainst(folder, path) : fileSystems.get(path, index).qualify(path))
    if (trace) trace.inputs[index].path = full
    return parsePath(full)
  })
}

/** The paths of a call's argument, or of `text` in its place. spark.read takes a string for one path, commas and all. */
export function pathsOf({ api, path }: ReadCall, text = path): string[] {
  return api === 'dataFrame' ? [text] : splitPaths(text)
}
