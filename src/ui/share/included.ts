import { plural, t } from '@lingui/core/macro'
// Words for all that a link or a scenario file holds. Each table has a row for every field of its type, so a new field
// does not compile until it has its words here.
import type {
  Cluster,
  ReadCall,
  Replicas,
  SaveCall,
  Scenario,
  ScenarioFile,
  Step,
  WriteCall,
} from '../../core/model/scenario'
import type { FileLayout } from '../../core/model/layout'
import type { LinkView } from '../../share/link'
import { formatCount, formatSize } from '../../core/model/sizes'
import { shortNameOf } from '../../core/readers/traits'
import { asCode } from '../../wording/as-code'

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

const readTable = (read: ReadCall): Table<ReadCall, string | string[]> => ({
  path: (path) => path,
  api: () => t`with ${{ reader: shortNameOf(read) }}`,
  minPartitions: (count) => `minPartitions=${count}`,
  // The reader's name has it.
  format: () => [],
  options: pairs,
  schema: (schema) => asCode(`schema=${schema}`),
  filter: (filter) => asCode(`where ${filter}`),
})

const SAVE: Table<SaveCall, string> = {
  path: (path) => path,
  codec: (codec) => t`compressed with ${codec}`,
}

const WRITE: Table<WriteCall, string> = {
  path: (path) => path,
  format: (format) => t`as ${format}`,
  partitionBy: (columns) => asCode(`partitionBy(${columns.join(', ')})`),
  maxRecordsPerFile: (count) => asCode(`maxRecordsPerFile=${count}`),
}

function stepWords(step: Step): string {
  const columns = (step.op === 'repartition' && step.columns) || []
  return asCode(`${step.op}(${[step.count ?? [], columns].flat().join(', ')})`)
}

const CLUSTER: Table<Cluster, string | string[]> = {
  racks: (count) => plural(count, { one: '# rack', other: '# racks' }),
  hostsPerRack: (count) => plural(count, { one: '# host on each rack', other: '# hosts on each rack' }),
  replication: (count) => t`replication ${count}`,
  placeBy: (by) => (by === 'size' ? t`replicas placed by each file’s size` : t`replicas placed by each file’s path`),
  cached: (marks) => marks.map(({ path, block, host }) => t`${host} caches block ${block} of ${path}`),
}

const REPLICAS: Table<Replicas, string> = {
  hosts(names) {
    const hosts = names.join(' ')
    return hosts ? t`on ${hosts}` : t`on no host`
  },
  cachedHosts(names) {
    const hosts = names.join(' ')
    return hosts ? t`cached on ${hosts}` : t`cached on no host`
  },
}

const SHOWN_BLOCKS = 3

function blocksWords(blocks: Replicas[]): string {
  const shown = blocks.slice(0, SHOWN_BLOCKS).map((block) => wordsFor(REPLICAS, block).join(', '))
  const count = blocks.length
  const hosts = (count > shown.length ? [...shown, '…'] : shown).join('; ')
  return plural(count, { one: `the hosts of # block (${hosts})`, other: `the hosts of # blocks (${hosts})` })
}

const LAYOUT: Table<FileLayout, string | string[]> = {
  format: (format) => t`its ${format} layout`,
  groups(groups) {
    const rows = formatCount(groups.reduce((sum, group) => sum + group.rows, 0))
    return plural(groups.length, {
      one: `the place and row count of # group (${rows} in all)`,
      other: `the places and row counts of # groups (${rows} in all)`,
    })
  },
  footer: ({ start, end }) => t`a footer of ${{ size: formatSize(end - start) }}`,
  compression: (codec) => t`compressed with ${codec}`,
  columns: (columns) => columns.map(({ name, type }) => t`the column ${name} of type ${type}`),
}

const FILE: Table<Omit<ScenarioFile, 'path'>, string> = {
  size: formatSize,
  sizeRange(range) {
    const [min, max] = range.map(formatCount)
    return t`rounded from between ${min} and ${max} bytes`
  },
  lineLength: (length) => t`generated in lines of ${{ size: formatSize(length) }}`,
  blockSize: (size) => t`block size ${{ size: formatSize(size) }}`,
  placement: (placement) => t`replica placement ${placement}`,
  base64: () => t`all of its bytes`,
  text: (text) => t`all of its text: ${{ start: JSON.stringify(text.slice(0, SHOWN_CHARACTERS)) }}`,
  layout: (layout) => wordsFor(LAYOUT, layout).flat().join(', '),
  blocks: blocksWords,
}

/** All that is shared of one file, apart from its path. */
export function fileWords(file: ScenarioFile): string {
  if (file.path.endsWith('/')) return [t`an empty folder`, ...wordsFor(FILE, file)].join(', ')
  const hasContent = (file.text ?? file.base64 ?? file.lineLength) !== undefined
  return [...wordsFor(FILE, file), ...(hasContent ? [] : [t`no content`])].join(', ')
}

const VIEW: Table<LinkView, string> = {
  tab: (tab) => t`the ${tab} tab`,
  split: (split) => t`split ${{ index: formatCount(split) }} selected`,
  byte(byte) {
    const [offset, file] = [byte.offset, byte.file + 1].map(formatCount)
    return t`byte ${offset} of input file ${file} selected`
  },
  range(range) {
    const [start, end] = [Math.floor(range[0]), Math.ceil(range[1])].map(formatCount)
    return t`the map from byte ${start} to ${end}`
  },
  openPartition: (partition) => t`the records of partition ${{ index: formatCount(partition) }} open`,
}

export type Fact = [term: string, lines: string[]]

function hostsIn(files: ScenarioFile[]): string[] {
  const listed = files.flatMap(({ blocks = [] }) => blocks.flatMap((block) => Object.values(block).flat() as string[]))
  const hosts = [...new Set(listed)].filter(Boolean)
  return hosts.length > 0 ? [hosts.join(', ')] : []
}

const SCENARIO: Table<Scenario, Fact> = {
  name: (name) => [t`Name`, [name]],
  read: (read) => [t`Reads`, wordsFor(readTable(read), read).flat()],
  valueCounts: (counts) => [
    t`Columns`,
    Object.entries(counts).map(([name, count]) =>
      plural(count, { one: `${name} has # value`, other: `${name} has # values` }),
    ),
  ],
  steps: (steps) => [t`Steps`, steps.map(stepWords)],
  save: (save) => [t`Saves to`, wordsFor(SAVE, save)],
  write: (write) => [t`Writes to`, wordsFor(WRITE, write)],
  spark: (release) => [asCode('Spark'), [release]],
  cores: (count) => [t`Cores`, [formatCount(count)]],
  conf: (conf) => [t`Settings`, pairs(conf)],
  cluster: (cluster) => [t`Cluster`, wordsFor(CLUSTER, cluster).flat()],
  disabledCluster: (cluster) => [t`Cluster that is switched off`, wordsFor(CLUSTER, cluster).flat()],
  rowGroupSize: (bytes) => [t`Model`, [t`row groups or stripes of ${{ size: formatSize(bytes) }}`]],
  // The files have a list of their own, in which long rows of hosts are cut short.
  files: (files) => [t`Hosts`, hostsIn(files)],
  racks: (racks) => [t`Racks`, Object.entries(racks).map(([host, rack]) => t`${host} on ${rack}`)],
  version: (version) => [t`Format`, [t`version ${version}`]],
}

/** All that is shared, apart from `fileWords`. Only a link has a view. */
export function factsOf(scenario: Scenario, view: LinkView = {}): Fact[] {
  const facts: Fact[] = [...wordsFor(SCENARIO, scenario), [t`View`, wordsFor(VIEW, view)]]
  return facts.filter(([, lines]) => lines.length > 0)
}
