// From a path to its files, in Hadoop.
import { t } from '@lingui/core/macro'
import { asCode } from '../../../wording/as-code'
import type { CallFacts } from '../../../worker/queries/calls'
import type { CallStep, MaybeStep } from './step'

export type Facts = CallFacts<unknown>

/** The packages of Hadoop's older and newer API, which have classes of the same names. */
export type HadoopApi = 'mapred' | 'mapreduce'

export function getFileSystem({ lookup, input }: Facts): CallStep {
  const { scheme, authority = '', cache, className, instance } = lookup ?? {}
  const fileSystem = scheme && `${scheme}://${authority}`
  const create: CallStep = {
    call: 'FileSystem.createFileSystem',
    does: t`The first time that a key is asked for, it makes an instance of the class and initialises it with the URI.`,
    values: { fileSystem },
    throws: { createFileSystem: 1 },
    calls: [
      {
        call: 'FileSystem.getFileSystemClass',
        does:
          instance !== undefined && !className
            ? t`It finds the class for the scheme, which here is your cluster’s own.`
            : t`It finds the class for the scheme in the settings, or else among those that the jars register.`,
        values: { className },
        pseudocode: asCode('class = conf["fs.<scheme>.impl"] or registered[scheme]\nif no class: throw'),
        throws: { fileSystemClass: 0 },
      },
    ],
  }
  const throughCache: CallStep = {
    call: 'FileSystem.Cache.get',
    does: t`It gives the instance that this JVM already has for the key, or has a new one made.`,
    values: { isCached: cache && cache === 'hit' },
    pseudocode: asCode('if key not in cache:\n  cache[key] = createFileSystem(uri)\nreturn cache[key]'),
    calls: [
      {
        call: 'FileSystem.Cache.Key.<init>',
        does: t`The key is the scheme, the authority and the user, so the rest of the path and the settings play no part.`,
        values: { fileSystem: fileSystem?.toLowerCase() },
      },
      create,
    ],
  }
  return {
    call: 'Path.getFileSystem',
    does: t`It asks for the filesystem that serves the path.`,
    values: { fullPath: input?.path },
    tab: 'paths',
    calls: [
      {
        call: 'FileSystem.get',
        does:
          cache === 'disabled'
            ? t`It takes what the path leaves out from fs.defaultFS, and makes a new instance each time because the cache is turned off.`
            : t`It takes what the path leaves out from fs.defaultFS, and then looks in the cache.`,
        values: { fileSystem },
        throws: { lookup: 0 },
        calls: [cache === 'disabled' ? create : throughCache],
      },
    ],
  }
}

export const globStatus = ({ input }: Facts): CallStep => ({
  call: 'FileSystem.globStatus',
  does: t`It expands the wildcards of the path one level at a time, and gives the files and folders that match.`,
  values: { fullPath: input?.path, matchCount: input?.matchCount },
  throws: { glob: 0 },
})

/** The newer API looks up each path's filesystem at once, and the older one only as it lists. */
export const setInputPaths = (facts: Facts, api: HadoopApi): CallStep => ({
  call: `${api}.FileInputFormat.setInputPaths`,
  does: t`It cuts the argument at commas outside braces, makes each path absolute, and stores them in the job’s configuration.`,
  values: { inputCount: facts.inputCount, fullPath: facts.input?.path },
  tab: 'paths',
  isEntry: true,
  throws: { paths: 0 },
  calls: [api === 'mapreduce' && getFileSystem(facts)],
})

export function listStatus(facts: Facts, api: HadoopApi): CallStep {
  const finding: MaybeStep[] = [
    api === 'mapred' && getFileSystem(facts),
    globStatus(facts),
    {
      call: `${api}.FileInputFormat.hiddenFileFilter`,
      does: t`It drops every name that starts with an underscore or a dot, such as _SUCCESS.`,
      values: { hiddenCount: facts.hiddenCount },
    },
  ]
  return {
    call: `${api}.FileInputFormat.listStatus`,
    does: t`It turns the input paths into a list of files, and fails if a path matches nothing.`,
    values: { inputCount: facts.inputCount, listedCount: facts.listedCount },
    pseudocode: asCode(
      'for path in inputPaths:\n  for match in glob(path), not hidden:\n    if match is a file: add match\n    else: add its children, not hidden',
    ),
    tab: 'paths',
    throws: { list: 0, missingInput: finding.filter(Boolean).length },
    calls: [
      ...finding,
      {
        call: 'FileSystem.listLocatedStatus',
        does: t`It lists each folder that matched, with the block locations of its files.`,
        values: { listedCount: facts.listedCount },
      },
    ],
  }
}
