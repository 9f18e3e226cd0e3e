import { hasReplicas } from '../../cluster/replicas'
import { choiceOf, pathsOf, traitsOf, usesSetting } from '../../readers/traits'
import type { Namespace } from '../../fs/namespace'
import { disableCacheSetting, isSchemeSetting } from '../../fs/scheme-settings'
import { STORES, storeFor } from '../../fs/stores'
import type { ReadCall } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { DEFAULT_FS, VERIFY_CHECKSUMS } from '../../model/settings/rows/listing'
import * as coreRows from '../../model/settings/rows/cores'
import type { Setting } from '../../model/settings/setting'
import { SETTINGS } from '../../model/settings/table'
import { blockSizesOf, isBlockSizeGiven } from '../../splits/block-size'
import type { Input } from '../../splits/input'
import type { Entry, ReaderCode } from '../../readers/code'
import { detailsOf } from '../../readers/details'
import { pathInFixedOrder } from './fixed-order'
import { dealsBatchesInPython, hasBlank, outputRecipeOf, type OutputRecipe } from './output'
import { placesOf, type Spelling } from './places'

/** Where real Spark can depart from the plan on screen, whatever the code says. */
export type Caveat =
  | { kind: 'hdfsBlocks'; blockSize: number }
  | { kind: 'assumedBlocks'; scheme: string; blockSize: number }
  | { kind: 'mixedBlocks'; scheme: string }
  | { kind: 'localOrder' | 'pathFilter' | 'unknownHosts' | 'roundedSizes' | 'blankOutput' | 'pythonBatches' }

/** What real Spark must be told to make a scenario's plan. Only modelled settings get here: others may be secrets. */
export interface Recipe {
  /** For the SparkConf, under the names that it wants. */
  startup: Entry[]
  /** For the Hadoop configuration of a running SparkContext. */
  hadoop: Entry[]
  read: ReadCall
  /** For each text of the call that holds paths, how the code spells each of them. */
  spellings: Map<string, Spelling[]>
  code: ReaderCode
  output: OutputRecipe
  caveats: Caveat[]
}

/** These describe the user's cluster, which has them already. Paths are written in full, and need no default. */
const OF_THE_CLUSTER: Setting[] = [...Object.values(coreRows), DEFAULT_FS]

/** The settings that the scenario gives and its reader uses, but for block sizes. */
function givenSettings(conf: Conf): Entry[] {
  const apart = [...OF_THE_CLUSTER, ...STORES.map(({ blockSize }): Setting => blockSize)]
  const used = SETTINGS.filter((row) => row.step !== 'save' && !apart.includes(row) && usesSetting(conf.setup, row))
  const entries = used.flatMap((row): Entry[] => (conf.text(row) === undefined ? [] : [[row.key, conf.expanded(row)!]]))
  // A cached local filesystem would go on verifying.
  if (!conf.get(VERIFY_CHECKSUMS)) entries.push([disableCacheSetting('file').key, 'true'])
  return [...entries, ...conf.entries.filter(([key]) => isSchemeSetting(key))]
}

/** A store without real blocks reports the size that it is told to. HDFS fixed its own when the file was written. */
function blockSizeSettings(input: Input, conf: Conf, caveats: Caveat[]): Entry[] {
  const blockSizeOf = blockSizesOf(input, conf)
  const sizesByScheme = input.schemes.map(() => new Set<number>())
  input.files.forEach(({ scheme, node }, file) => {
    // A size that came with an HDFS file is already the real one.
    if (storeFor(scheme).hasReplicas && node.blockSize) return
    sizesByScheme[input.schemeIndexes[file]].add(blockSizeOf(file))
  })
  return input.schemes.flatMap((scheme, index): Entry[] => {
    const store = storeFor(scheme)
    const row = store.blockSize
    const [blockSize, another] = sizesByScheme[index]
    if (blockSize === undefined) return []
    if (store.hasReplicas) caveats.push({ kind: 'hdfsBlocks', blockSize })
    else if (another !== undefined) caveats.push({ kind: 'mixedBlocks', scheme })
    else if (store.isAssumed) caveats.push({ kind: 'assumedBlocks', scheme, blockSize })
    else if (!row.unknownIn && (isBlockSizeGiven(scheme, conf) || blockSize !== row.byDefault)) {
      // The session may have made the filesystem already, and a cached one keeps its first block size.
      return [
        [row.key, String(blockSize)],
        [disableCacheSetting(scheme).key, 'true'],
      ]
    }
    return []
  })
}

/** The call with its paths in full, and how the code spells them. */
function placed(read: ReadCall, namespace: Namespace, input: Input, conf: Conf): Pick<Recipe, 'read' | 'spellings'> {
  const basePath = read.options?.basePath
  const texts = pathsOf(read)
  const places = placesOf(basePath ? [...texts, basePath] : texts, namespace, input, conf)
  const base = basePath ? places.pop() : undefined
  const path = places.map(({ uri }) => uri).join(',')
  const spellings = new Map([[path, places.map(({ spelling }) => spelling)]])
  if (!base) return { read: { ...read, path }, spellings }
  spellings.set(base.uri, [base.spelling])
  return { read: { ...read, path, options: { ...read.options, basePath: base.uri } }, spellings }
}

export function recipeOf(namespace: Namespace, input: Input, conf: Conf): Recipe {
  const { read } = conf.setup
  const caveats: Caveat[] = []
  const { code, hostOrder } = detailsOf(conf)
  const traits = traitsOf(read)
  const blockSizes = code.usesBlockSize ? blockSizeSettings(input, conf, caveats) : []
  const output = outputRecipeOf(namespace, input, conf)
  const entries = [...new Map([...givenSettings(conf), ...blockSizes, ...output.settings])]
  const path = pathInFixedOrder(namespace, input, conf)
  const applying = {
    localOrder: path === undefined,
    pathFilter: !traits.takesOptions && !!traits.filterOf(conf.setup),
    unknownHosts: !!hostOrder && input.files.some((file) => hasReplicas(file) && !file.node.blocks),
    roundedSizes: input.files.some(({ node }) => node.sizeRange),
    blankOutput: hasBlank(output),
    pythonBatches: dealsBatchesInPython(conf),
  }
  for (const kind of Object.keys(applying) as Array<keyof typeof applying>) if (applying[kind]) caveats.push({ kind })

  const isStartup = ([key]: Entry): boolean => /^(spark|fs)\./.test(key)
  return {
    startup: entries.filter(isStartup).map(([key, text]) => [key.replace(/^fs\./, 'spark.hadoop.fs.'), text]),
    hadoop: entries.filter((entry) => !isStartup(entry)),
    ...placed({ ...choiceOf(read).read, path: path ?? read.path, ...code.argumentsOf(conf) }, namespace, input, conf),
    code,
    output,
    caveats,
  }
}
