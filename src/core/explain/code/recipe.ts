import { pathsOf } from '../../fs/input-paths'
import type { Namespace } from '../../fs/namespace'
import { parsePath } from '../../fs/path'
import { disableCacheSetting, isSchemeSetting } from '../../fs/scheme-settings'
import type { ReadCall } from '../../model/scenario'
import { heeds, type Conf } from '../../model/settings/conf'
import { MAX_PARTITION_BYTES, OPEN_COST } from '../../model/settings/rows/data-frame'
import { DEFAULT_FS, VERIFY_CHECKSUMS } from '../../model/settings/rows/listing'
import { BUFFER_SIZE, MAX_LINE_LENGTH } from '../../model/settings/rows/reading'
import { HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE, PARALLELISM } from '../../model/settings/rows/splitting'
import type { Setting } from '../../model/settings/setting'
import { SETTINGS } from '../../model/settings/table'
import { blockSizeSetting, blockSizesOf } from '../../splits/block-size'
import { FRAME_OPTIONS, optionOf, type FrameOption } from '../../model/settings/read-options'
import type { Input } from '../../splits/input'
import { minPartitionsOf, parallelismOf } from '../../splits/parallelism'
import { pathInFixedOrder } from './fixed-order'

export type Entry = readonly [key: string, text: string]

/** Where real Spark can depart from the plan on screen, whatever the code says. */
export type Caveat =
  | { kind: 'hdfsBlocks'; blockSize: number }
  | { kind: 'mixedBlocks'; scheme: string }
  | { kind: 'droppedFiles' | 'localOrder' | 'relativePath' | 'pathFilter' | 'unknownHosts' | 'roundedSizes' }

/** What real Spark must be told to make a scenario's plan. Only modelled settings get here: others may be secrets. */
export interface Recipe {
  /** For the SparkConf, under the names that it wants. */
  startup: Entry[]
  /** For the Hadoop configuration of a running SparkContext. */
  hadoop: Entry[]
  read: ReadCall
  caveats: Caveat[]
}

/** The settings that the scenario gives and its reader heeds, but for those that need more thought. */
function givenSettings(conf: Conf): Entry[] {
  const apart: Setting[] = [...['hdfs', 's3a', 'gs', 'file'].map(blockSizeSetting), DEFAULT_FS, PARALLELISM]
  const heeded = SETTINGS.filter((row) => row.step !== 'save' && !apart.includes(row) && heeds(conf.setup, row))
  const entries = heeded.flatMap((row): Entry[] =>
    conf.text(row) === undefined ? [] : [[row.key, conf.expanded(row)!]],
  )
  // A cached local filesystem would go on verifying.
  if (!conf.get(VERIFY_CHECKSUMS)) entries.push([disableCacheSetting('file').key, 'true'])
  return [...entries, ...conf.entries.filter(([key]) => isSchemeSetting(key))]
}

/** What a cluster's own defaults would otherwise decide. */
function pinnedSettings(conf: Conf): Entry[] {
  const { read } = conf.setup
  const borrows = pathsOf(read)
    .map((text) => parsePath(text))
    .some(({ scheme, authority }) => authority === undefined && scheme !== 'file')
  const pinned: Entry[] = borrows ? [[DEFAULT_FS.key, conf.get(DEFAULT_FS)]] : []
  if (read.api !== 'dataFrame') return pinned
  const sizes = [MAX_PARTITION_BYTES, OPEN_COST].map((row): Entry => [row.key, String(conf.get(row))])
  return [...pinned, [PARALLELISM.key, String(parallelismOf(conf))], ...sizes]
}

/** A store without real blocks reports the size that it is told to. HDFS fixed its own when the file was written. */
function blockSizeSettings(input: Input, conf: Conf, caveats: Caveat[]): Entry[] {
  const blockSizeOf = blockSizesOf(input, conf)
  const sizesByScheme = input.schemes.map(() => new Set<number>())
  input.files.forEach(({ scheme, node }, file) => {
    // A size that came with an HDFS file is already the real one.
    if (!(scheme === 'hdfs' && node.blockSize)) sizesByScheme[input.schemeIndexes[file]].add(blockSizeOf(file))
  })
  return input.schemes.flatMap((scheme, index): Entry[] => {
    const row = blockSizeSetting(scheme)
    const [blockSize, another] = sizesByScheme[index]
    if (blockSize === undefined) return []
    if (row === HDFS_BLOCK_SIZE || another !== undefined) {
      caveats.push(row === HDFS_BLOCK_SIZE ? { kind: 'hdfsBlocks', blockSize } : { kind: 'mixedBlocks', scheme })
      return []
    }
    const size: Entry = [row.key, String(blockSize)]
    // spark-submit may have made the local filesystem already, and a cached one keeps its first block size.
    return row === LOCAL_BLOCK_SIZE ? [size, [disableCacheSetting(scheme).key, 'true']] : [size]
  })
}

function callOf(conf: Conf, path: string): ReadCall {
  const { setup } = conf
  const { api } = setup.read
  if (api === 'newAPIHadoopFile') return { api, path }
  // Hadoop takes 0 for 1, but PySpark takes it for the default.
  if (api !== 'dataFrame') return { api, path, minPartitions: minPartitionsOf(conf) || 1 }
  const options = [
    ...(Object.keys(FRAME_OPTIONS) as FrameOption[]).map((name) => [name, optionOf(setup, name)]),
    ...[MAX_LINE_LENGTH, BUFFER_SIZE].map(({ key }) => [key, setup.read.options?.[key]]),
  ]
  return { api, path, options: Object.fromEntries(options.filter(([, text]) => text !== undefined)) }
}

export function recipeOf(namespace: Namespace, input: Input, conf: Conf): Recipe {
  const { read } = conf.setup
  const caveats: Caveat[] = []
  const cutsByBlocks = read.api === 'textFile' || read.api === 'newAPIHadoopFile'
  const blockSizes = cutsByBlocks ? blockSizeSettings(input, conf, caveats) : []
  const entries = [...new Map([...pinnedSettings(conf), ...givenSettings(conf), ...blockSizes])]
  const path = pathInFixedOrder(namespace, input, conf)
  const applying = {
    droppedFiles: input.files.some(({ node }) => node.origin === 'dropped'),
    localOrder: path === undefined,
    relativePath: pathsOf(read).some((text) => !parsePath(text).path.startsWith('/')),
    pathFilter: read.api !== 'dataFrame' && !!read.options?.pathFilter,
    unknownHosts:
      read.api === 'wholeTextFiles' && input.files.some(({ scheme, node }) => scheme === 'hdfs' && !node.blocks),
    roundedSizes: input.files.some(({ node }) => node.sizeRange),
  }
  for (const kind of Object.keys(applying) as Array<keyof typeof applying>) if (applying[kind]) caveats.push({ kind })

  const isStartup = ([key]: Entry): boolean => /^(spark|fs)\./.test(key)
  return {
    startup: entries.filter(isStartup).map(([key, text]) => [key.replace(/^fs\./, 'spark.hadoop.fs.'), text]),
    hadoop: entries.filter((entry) => !isStartup(entry)),
    read: callOf(conf, path ?? read.path),
    caveats,
  }
}
