// The example, a lesson and a link are already public, so they are shared whole unless the user has added to them.
import type { Node } from '../core/fs/namespace'
import { nodeOf, scenarioFileOf } from '../core/fs/scenario-files'
import type { Scenario, ScenarioFile, Setup } from '../core/model/scenario'
import { wordsInCall } from './call-values'
import type { Shown } from './capture'
import { contentOf, ownSourceOf, withinReach } from './files'
import { keepKeys, modelledOnly } from './modelled'
import { isNamingKey } from './neutral'
import { columnsNamedIn } from './steps'

/** Words that Splitscope itself puts into paths. */
const COMMON_WORDS = 'file hdfs s3a namenode user spark data out output'

const wordsOf = (value: unknown): string[] => JSON.stringify(value).match(/[\p{L}\p{N}]+/gu) ?? []

function namesIn(setup: Setup): unknown {
  const { conf, read, save, write, valueCounts = {}, racks = {}, cluster } = setup
  const settings = [conf, read.options ?? {}].map((all) => Object.values(keepKeys(all, isNamingKey)))
  return [
    read.path,
    wordsInCall(read),
    save?.path ?? '',
    write?.path ?? '',
    columnsNamedIn(setup),
    Object.keys(valueCounts),
    settings,
    racks,
    cluster?.cached?.map(({ path }) => path) ?? [],
  ]
}

async function isUnchanged(file: ScenarioFile, node: Node | undefined): Promise<boolean> {
  if (file.path.endsWith('/') || node?.type !== 'file') return file.path.endsWith('/') && node?.type === 'folder'
  const nodes = [nodeOf(file), node]
  const isSame = ([a, b]: unknown[]): boolean => JSON.stringify(a) === JSON.stringify(b)
  if (!isSame(nodes.map((each) => scenarioFileOf('', each)))) return false
  return isSame(await Promise.all(nodes.map(ownSourceOf).map((source) => source && contentOf(source))))
}

/** What is on screen, whole, if it has no name and no byte that `original` lacks. */
export async function published({ namespace, conf }: Shown, original: Scenario): Promise<Scenario | undefined> {
  const setup = modelledOnly(conf.setup)
  const known = new Set(wordsOf([COMMON_WORDS, namesIn(original), original.files.map(({ path }) => path)]))
  if (!wordsOf(namesIn(setup)).every((word) => known.has(word))) return undefined
  const files: ScenarioFile[] = []
  for (const file of original.files) if (await isUnchanged(file, namespace.get(file.path))) files.push(file)
  const nodes = new Set(files.map(({ path }) => namespace.get(path)))
  const isKnown = ([path, node]: [string, Node]): boolean => nodes.has(node) || /^[^/]*\/\/[^/]*\/$/.test(path)
  return [...withinReach(namespace, conf)].every(isKnown)
    ? { version: 1, name: original.name, ...setup, files }
    : undefined
}
