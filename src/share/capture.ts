import type { ByteSource } from '../core/model/bytes/source'
import { rackInCluster } from '../core/splits/placement'
import { canCount } from '../core/formats/format'
import { InputError, SparkError } from '../core/model/errors'
import type { FileLayout } from '../core/model/layout'
import { readerOf } from '../core/readers/readers'
import { checksumPathOf } from '../core/fs/checksums'
import type { Namespace, Node } from '../core/fs/namespace'
import type { Job } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import { scenarioFileOf } from '../core/fs/scenario-files'
import type { Scenario, ScenarioFile, Setup } from '../core/model/scenario'
import type { Conf } from '../core/model/settings/conf'
import type { Input, InputFile } from '../core/splits/input'
import { contentOf, ownSourceOf, withinReach } from './files'
import { SHARE_LIMITS, type Carrier } from './limits'
import { keepKeys, modelledOnly } from './modelled'
import { neutralScenario } from './neutral'

/** What the user has agreed to include, beyond settings, sizes and recipes. */
export interface Included {
  /** Of files, folders, hosts and racks, and the paths of the calls. */
  names: boolean
  content: boolean
  /** Where the row groups or stripes of each Parquet or ORC file lie. The content holds this too. */
  layouts?: boolean
}

/** What is on screen. It has no input where Spark cannot list the path. */
export interface Shown {
  namespace: Namespace
  conf: Conf
  input?: Input
}

/** A scenario, and the node behind each of its files. */
interface Draft {
  scenario: Scenario
  nodes: Node[]
}

const PASSWORD = /:\/\/[^\s/:@"]*:[^\s@",]*@/

/** The setup without what it says of files and hosts that stay behind. */
function setupFor(setup: Setup, paths: Set<string>, hosts: Set<string>): Setup {
  const { racks, cluster } = setup
  const isShared = (host: string): boolean => hosts.has(host) || !!(cluster && rackInCluster(host, cluster))
  return {
    ...modelledOnly(setup),
    racks: racks && keepKeys(racks, isShared),
    cluster: cluster && { ...cluster, cached: cluster.cached?.filter(({ path }) => paths.has(path)) },
  }
}

function named({ namespace, conf, input }: Shown, carrier: Carrier): Draft {
  const nodes = [...withinReach(namespace, conf)]
  checkLimit(SHARE_LIMITS[carrier].files, nodes.length)
  const files = nodes.map(([path, node]) => (node.type === 'file' ? scenarioFileOf(path, node) : { path }))
  const hosts = files.flatMap(({ blocks = [] }: ScenarioFile) => blocks.flatMap((block) => block.hosts ?? []))
  const setup = setupFor(conf.setup, new Set(input?.files.map(({ path }) => path)), new Set(hosts))
  if (PASSWORD.test(JSON.stringify(setup))) throw new InputError('sharedPassword')
  return { scenario: { version: 1, ...setup, files }, nodes: nodes.map(([, node]) => node) }
}

function neutral({ conf, input }: Shown, hasContent: boolean): Draft {
  if (!input) throw new InputError('shareNeedsNames')
  return { scenario: neutralScenario(input, conf, hasContent), nodes: input.files.map(({ node }) => node) }
}

/** The bytes that Spark reads, by the paths that they have in the draft. It reads a local file's .crc file too. */
function sourcesOf({ scenario, nodes }: Draft, input?: Input): Map<string, ByteSource> {
  const read = new Map<Node, InputFile>(input?.files.map((file) => [file.node, file]))
  const sources = new Map<string, ByteSource>()
  nodes.forEach((node, index) => {
    const [file, { path }] = [read.get(node), scenario.files[index]]
    const source = ownSourceOf(file?.node)
    if (source) sources.set(path, source)
    if (file?.checksums) sources.set(checksumPathOf(path), file.checksums.sums)
  })
  return sources
}

/** A damaged file gives none, for its layout alone would not fail as the file does. */
async function withLayouts(
  { scenario, nodes }: Draft,
  { conf, input }: Shown,
  hasNames: boolean,
  job: Job,
): Promise<Scenario> {
  if (!input) return scenario
  const format = readerOf(conf).format(conf)
  const layouts = new Map<Node, FileLayout>()
  for (const file of input.files) {
    if (!canCount(format, file) || file.node.source?.lineLength) continue
    await job.pace()
    const layout = await format.layoutOf?.(file).catch((error: unknown) => {
      if (!(error instanceof SparkError)) throw error
    })
    // A type can hold the names of nested fields, so the columns go as a whole.
    if (layout && format.isExact(file)) layouts.set(file.node, hasNames ? layout : { ...layout, columns: [] })
  }
  const files = scenario.files.map((file, index) => {
    const layout = layouts.get(nodes[index])
    return layout ? { ...file, layout } : file
  })
  return { ...scenario, files }
}

/** The scenario to hand to someone else. Only files that Spark reads give their content. */
export async function capture(shown: Shown, included: Included, carrier: Carrier, job: Job): Promise<Scenario> {
  checkLimit(SHARE_LIMITS[carrier].files, shown.input?.files.length ?? 0)
  const draft = included.names ? named(shown, carrier) : neutral(shown, included.content)
  if (included.layouts) draft.scenario = await withLayouts(draft, shown, included.names, job)
  if (!included.content) return draft.scenario
  const sources = sourcesOf(draft, shown.input)
  const contentBytes = [...sources.values()].reduce((sum, { size }) => sum + size, 0)
  checkLimit(SHARE_LIMITS[carrier].content, contentBytes)
  const files = new Map(draft.scenario.files.map((file) => [file.path, file]))
  for (const [path, source] of sources) {
    await job.pace()
    files.set(path, {
      ...files.get(path),
      path,
      size: undefined,
      lineLength: undefined,
      layout: undefined,
      ...(await contentOf(source)),
    })
  }
  checkLimit(SHARE_LIMITS[carrier].files, files.size)
  return { ...draft.scenario, files: [...files.values()] }
}
