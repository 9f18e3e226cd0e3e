// Words for all that a link or a scenario file holds. Each table has a row for every field of its type, so a new field
// does not compile until it has its words here.
import type { Cluster, ReadCall, Replicas, SaveCall, Scenario, ScenarioFile } from '../../core/model/scenario'
import type { LinkView } from '../../share/link'
import { formatCount, formatSize, plural } from '../../core/model/sizes'

const SHOWN_CHARACTERS = 120

type Table<Value, Words> = { [Key in keyof Required<Value>]: (field: NonNullable<Value[Key]>) => Words }

/** The words for the fields that a value has, in the table's order. */
function wordsFor<Value, Words>(table: Table<Value, Words>, value: Value): Words[] {
  return (Object.keys(table) as Array<keyof Value>).flatMap((key) => {
    const field = value[key]
    return field === undefined || field === null ? [] : [table[key](field)]
  })
}

const pairs = (settings: Record<string, string>): string[] => Object.entries(settings).map((pair) => pair.join('='))

const READ: Table<ReadCall, string | string[]> = {
  path: (path) => path,
  api: (api) => `with ${api === 'dataFrame' ? 'spark.read.text' : api}`,
  minPartitions: (count) => `minPartitions=${count}`,
  options: pairs,
}

const SAVE: Table<SaveCall, string> = {
  path: (path) => path,
  codec: (codec) => `compressed with ${codec}`,
}

const CLUSTER: Table<Cluster, string | string[]> = {
  racks: (count) => plural(count, 'rack'),
  hostsPerRack: (count) => `${plural(count, 'host')} on each`,
  replication: (count) => `replication ${count}`,
  placeBy: (by) => `replicas placed by each file’s ${by}`,
  cached: (marks) => marks.map(({ path, block, host }) => `${host} caches block ${block} of ${path}`),
}

const REPLICAS: Table<Replicas, string> = {
  hosts: (hosts) => `on ${hosts.join(' ') || 'no host'}`,
  cachedHosts: (hosts) => `cached on ${hosts.join(' ') || 'no host'}`,
}

const SHOWN_BLOCKS = 3

function blocksWords(blocks: Replicas[]): string {
  const shown = blocks.slice(0, SHOWN_BLOCKS).map((block) => wordsFor(REPLICAS, block).join(', '))
  return `the hosts of ${plural(blocks.length, 'block')} (${[...shown, ...(blocks.length > shown.length ? ['…'] : [])].join('; ')})`
}

const FILE: Table<Omit<ScenarioFile, 'path'>, string> = {
  size: formatSize,
  sizeRange: ([least, most]) => `rounded from between ${formatCount(least)} and ${formatCount(most)} bytes`,
  lineLength: (length) => `generated in lines of ${formatSize(length)}`,
  blockSize: (size) => `block size ${formatSize(size)}`,
  placement: (placement) => `replica placement ${placement}`,
  base64: () => 'all of its bytes',
  text: (text) => `all of its text: ${JSON.stringify(text.slice(0, SHOWN_CHARACTERS))}`,
  blocks: blocksWords,
}

/** All that goes in of one file, but its path. */
export function fileWords(file: ScenarioFile): string {
  if (file.path.endsWith('/')) return ['an empty folder', ...wordsFor(FILE, file)].join(', ')
  const hasContent = (file.text ?? file.base64 ?? file.lineLength) !== undefined
  return [...wordsFor(FILE, file), ...(hasContent ? [] : ['no content'])].join(', ')
}

const VIEW: Table<LinkView, string> = {
  tab: (tab) => `the ${tab} tab`,
  split: (split) => `split ${formatCount(split)} selected`,
  byte: ({ file, offset }) => `byte ${formatCount(offset)} of input file ${formatCount(file + 1)} selected`,
  range: ([start, end]) => `the map from byte ${formatCount(Math.floor(start))} to ${formatCount(Math.ceil(end))}`,
  openPartition: (partition) => `the records of partition ${formatCount(partition)} open`,
}

export type Fact = [term: string, lines: string[]]

function hostsIn(files: ScenarioFile[]): string[] {
  const listed = files.flatMap(({ blocks = [] }) => blocks.flatMap((block) => Object.values(block).flat() as string[]))
  const hosts = [...new Set(listed)].filter(Boolean)
  return hosts.length > 0 ? [hosts.join(', ')] : []
}

const SCENARIO: Table<Scenario, Fact> = {
  name: (name) => ['Name', [name]],
  read: (read) => ['Reads', wordsFor(READ, read).flat()],
  save: (save) => ['Saves to', wordsFor(SAVE, save)],
  spark: (release) => ['Spark', [release]],
  cores: (count) => ['Cores', [formatCount(count)]],
  conf: (conf) => ['Settings', pairs(conf)],
  cluster: (cluster) => ['Cluster', wordsFor(CLUSTER, cluster).flat()],
  // The files have a list of their own, in which long rows of hosts are cut short.
  files: (files) => ['Hosts', hostsIn(files)],
  racks: (racks) => ['Racks', Object.entries(racks).map(([host, rack]) => `${host} on ${rack}`)],
  version: (version) => ['Format', [`version ${version}`]],
}

/** All that goes in, apart from `fileWords`. Only a link has a view. */
export function factsOf(scenario: Scenario, view: LinkView = {}): Fact[] {
  const facts: Fact[] = [...wordsFor(SCENARIO, scenario), ['View', wordsFor(VIEW, view)]]
  return facts.filter(([, lines]) => lines.length > 0)
}
