import { Conf, withSetting } from '../../model/settings/conf'
import { DEFAULT_FS, IGNORE_SUBFOLDERS, RECURSIVE } from '../../model/settings/rows/listing'
import type { Setting } from '../../model/settings/setting'
import type { Entry } from '../../fs/file-system'
import { pathsOf } from '../../readers/traits'
import { Budget } from '../../fs/limits'
import { isHidden } from '../../fs/list-status'
import type { Namespace } from '../../fs/namespace'
import { literalGlob } from '../../fs/path'
import type { MissingInput, PathProblem } from '../../fs/problems'
import { implSetting } from '../../fs/scheme-settings'
import { probe } from './probe'
import { REWRITES, type Slip } from './rewrites'
import { detailsOf } from '../../readers/details'

const MAX_DIAGNOSED = 5
const MAX_PATHS_FIXED = 200
const MAX_DEPTH_PROBED = 100
/** A fix is only a suggestion, so the search for one gives up much sooner than a listing does. */
const SEARCH_STEPS = 40_000_000

/** One change to the setup. Each path in one has been seen to match something. */
export type Fix =
  | { kind: 'path'; slip: Slip | 'emptyPath' | 'dropMissing' | 'folder'; path: string; shown: string }
  | { kind: 'setting'; key: string; value?: string }
  | { kind: 'clearFilter' }

export interface Miss extends MissingInput {
  /** It does match, but the listing leaves out all that it matches. */
  leftOut?: 'hidden' | 'filtered'
  /** The longest start of the path that exists. */
  reaches?: string
}

export interface Diagnosis {
  problem: PathProblem
  /** The first few of the missing inputs. */
  misses: Miss[]
  fixes: Fix[]
}

export function diagnose(namespace: Namespace, conf: Conf, problem: PathProblem): Diagnosis {
  const budget = new Budget(SEARCH_STEPS)
  const { path: whole, options } = conf.setup.read
  const paths = pathsOf(conf.setup.read, whole)
  const matches = (text: string, under = conf): Entry[] => probe(namespace, under, text, budget)
  const isVisible = ({ name }: Entry): boolean => !detailsOf(conf).dropsHiddenMatches || !isHidden(name)
  const works = (text: string, under = conf): boolean =>
    pathsOf(under.setup.read, text).every((path) => matches(path, under).some(isVisible))
  const pathFix = (slip: Extract<Fix, { kind: 'path' }>['slip'], texts: string[], shown = texts.join()): Fix[] =>
    texts.length > 0 ? [{ kind: 'path', slip, path: texts.join(), shown }] : []

  function settingFix(row: Setting, value?: string): Fix[] {
    const isSet = value !== undefined || conf.text(row) !== undefined
    return isSet && works(whole, new Conf(withSetting(conf.setup, row, value)))
      ? [{ kind: 'setting', key: row.key, value }]
      : []
  }

  function rewritten(text: string): { slip: Slip; text: string } | undefined {
    for (const [slip, rewrite] of Object.entries(REWRITES)) {
      const fixed = rewrite(text, { namespace, matches }).find((other) => other !== text && works(other))
      if (fixed) return { slip: slip as Slip, text: fixed }
    }
    return undefined
  }

  /** Fixes each path that finds nothing, or else the argument as a whole, which may be one name with a comma. */
  function rewriteFixes(): Fix[] {
    if (paths.length > MAX_PATHS_FIXED) return []
    const fixed = paths.map((text) => (works(text) ? { slip: undefined, text } : rewritten(text)))
    const first = fixed.find((path) => path?.slip)
    if (first?.slip)
      return pathFix(
        first.slip,
        paths.map((text, index) => fixed[index]?.text ?? text),
        first.text,
      )
    const asOne = paths.length > 1 ? rewritten(whole) : undefined
    return asOne ? pathFix(asOne.slip, [asOne.text]) : []
  }

  function missOf(input: MissingInput): Miss {
    const found = matches(paths[input.index])
    if (found.length > 0) return { ...input, leftOut: found.some(isVisible) ? 'filtered' : 'hidden' }
    const ends = Array.from(input.path.matchAll(/(?<![:/])\/(?!\/)|(?<=:)\/(?!\/)/g), ({ index }) => index + 1)
    const starts = ends.slice(0, MAX_DEPTH_PROBED).map((end) => input.path.slice(0, end))
    return { ...input, reaches: starts.findLast((start) => matches(start).length > 0) }
  }

  function missingFixes(inputs: MissingInput[], misses: Miss[]): Fix[] {
    if (misses.some(({ leftOut }) => leftOut === 'filtered')) return [{ kind: 'clearFilter' }]
    const missing = new Set(inputs.map(({ index }) => index))
    const stores = [...namespace.stores.keys()].map((store) => (store.endsWith('/') ? `${store}/` : store))
    const mends = misses.some(({ leftOut }) => !leftOut) ? rewriteFixes() : []
    const isElsewhere = mends.some((fix) => fix.kind === 'path' && fix.slip === 'otherStore')
    return [
      ...mends,
      ...(isElsewhere ? stores.flatMap((store) => settingFix(DEFAULT_FS, store)).slice(0, 1) : []),
      ...pathFix(
        'dropMissing',
        paths.filter((_, index) => !missing.has(index)),
      ),
    ]
  }

  function fixesOf(misses: Miss[]): Fix[] {
    switch (problem.kind) {
      case 'missingInput':
        return missingFixes(problem.inputs, misses)
      case 'subfolder':
        return [RECURSIVE, IGNORE_SUBFOLDERS]
          .filter((row) => !row.unknownIn?.includes(conf.release))
          .map(({ key }) => ({ kind: 'setting', key, value: 'true' }))
      case 'emptyPath':
        return pathFix(
          'emptyPath',
          paths.filter((text) => text !== ''),
        )
      case 'colonInName':
        return pathFix(
          'folder',
          [literalGlob(problem.folder)].filter((text) => works(text)),
        )
      case 'badUri':
        return rewriteFixes()
      case 'badGlob':
        return whole.includes(problem.glob)
          ? rewriteFixes()
          : Object.values(options ?? {}).includes(problem.glob)
            ? [{ kind: 'clearFilter' }]
            : []
      case 'badDefaultFs':
        return [{ kind: 'setting', key: DEFAULT_FS.key }]
      default:
        return [...rewriteFixes(), ...settingFix(implSetting(problem.scheme)), ...settingFix(DEFAULT_FS)]
    }
  }

  const misses = problem.kind === 'missingInput' ? problem.inputs.slice(0, MAX_DIAGNOSED).map(missOf) : []
  return { problem, misses, fixes: fixesOf(misses) }
}
