import { choiceOf, pathsOf, traitsOf, usesSetting } from '../../readers/traits'
import type { Namespace } from '../../fs/namespace'
import { parsePath } from '../../fs/path'
import { disableCacheSetting, isSchemeSetting } from '../../fs/scheme-settings'
import { STORES } from '../../fs/stores'
import type { ReadCall } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { DEFAULT_FS, VERIFY_CHECKSUMS } from '../../model/settings/rows/listing'
import { HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE, PARALLELISM } from '../../model/settings/rows/splitting'
import type { Setting } from '../../model/settings/setting'
import { SETTINGS } from '../../model/settings/table'
import { blockSizeSetting, blockSizesOf } from '../../splits/block-size'
import type { Input } from '../../splits/input'
import type { Entry, ReaderCode } from '../../readers/code'
import { detailsOf } from '../../readers/details'
import { pathInFixedOrder } from './fixed-order'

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
  code: ReaderCode
  caveats: Caveat[]
}

/** The settings that the scenario gives and its reader uses, but for those that need more thought. */
function givenSettings(conf: Conf): Entry[] {
  const apart: Setting[] = [...STORES.map(({ blockSize }) => blockSize), DEFAULT_FS, PARALLELISM]
  const used = SETTINGS.filter((row) => row.step !== 'save' && !apart.includes(row) && usesSetting(conf.setup, row))
  const entries = used.flatMap((row): Entry[] => (conf.text(row) === undefined ? [] : [[row.key, conf.expanded(row)!]]))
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
  return [...pinned, ...(detailsOf(conf).code.pinnedSettings?.(conf) ?? [])]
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

export function recipeOf(namespace: Namespace, input: Input, conf: Conf): Recipe {
  const { read } = conf.setup
  const caveats: Caveat[] = []
  const { code, hostOrder } = detailsOf(conf)
  const traits = traitsOf(read)
  const blockSizes = code.usesBlockSize ? blockSizeSettings(input, conf, caveats) : []
  const entries = [...new Map([...pinnedSettings(conf), ...givenSettings(conf), ...blockSizes])]
  const path = pathInFixedOrder(namespace, input, conf)
  const applying = {
    droppedFiles: input.files.some(({ node }) => node.origin === 'dropped'),
    localOrder: path === undefined,
    relativePath: pathsOf(read).some((text) => !parsePath(text).path.startsWith('/')),
    pathFilter: !traits.takesOptions && !!traits.filterOf(conf.setup),
    unknownHosts: !!hostOrder && input.files.some(({ scheme, node }) => scheme === 'hdfs' && !node.blocks),
    roundedSizes: input.files.some(({ node }) => node.sizeRange),
  }
  for (const kind of Object.keys(applying) as Array<keyof typeof applying>) if (applying[kind]) caveats.push({ kind })

  const isStartup = ([key]: Entry): boolean => /^(spark|fs)\./.test(key)
  return {
    startup: entries.filter(isStartup).map(([key, text]) => [key.replace(/^fs\./, 'spark.hadoop.fs.'), text]),
    hadoop: entries.filter((entry) => !isStartup(entry)),
    read: { ...choiceOf(read).read, path: path ?? read.path, ...code.argumentsOf(conf) },
    code,
    caveats,
  }
}
