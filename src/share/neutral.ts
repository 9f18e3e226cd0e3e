// The input under names that say nothing, laid out so that every reader plans it as it does the real one. Of
// a name only its effect on the plan goes in: the order, the kind of store and the codec. No hash of one ever does.
import { placementsBySize } from '../core/splits/placement'
import { hasReplicas, hostsOfBlock } from '../core/cluster/replicas'
import { HDFS, LOCAL } from '../core/fs/namespace'
import { isSchemeSetting } from '../core/fs/scheme-settings'
import { isKnownScheme, storeFor } from '../core/fs/stores'
import { scenarioFileOf } from '../core/fs/scenario-files'
import type { Scenario, ScenarioFile, Setup } from '../core/model/scenario'
import { withSetting, type Conf } from '../core/model/settings/conf'
import { COMPRESSION_CODECS, DEFAULT_FS } from '../core/model/settings/rows/listing'
import { settingFor } from '../core/model/settings/table'
import type { Input, InputFile } from '../core/splits/input'
import { neutralCall } from './call-values'
import { keepKeys, modelledOnly } from './modelled'
import { neutralHosts } from './neutral-hosts'
import { withNeutralColumns } from './steps'

/** These options hold names, and have no effect once the input is listed. */
const NAMING_OPTIONS = ['pathGlobFilter', 'basePath', 'pathFilter'].map((name) => name.toLowerCase())

const NAMING_SETTINGS: unknown[] = [DEFAULT_FS, COMPRESSION_CODECS]

export function isNamingKey(key: string): boolean {
  return NAMING_OPTIONS.includes(key.toLowerCase()) || isSchemeSetting(key) || NAMING_SETTINGS.includes(settingFor(key))
}

/** A scheme of the user's own could be a name, and all that are not known plan alike. */
const storeOf = (scheme: string): string =>
  scheme === 'hdfs' ? HDFS : scheme === 'file' ? LOCAL : `${isKnownScheme(scheme) ? scheme : 'other'}://bucket`

/** Only an ending that picks a codec. Older releases know one in lower case alone, so any other case becomes upper. */
function endingOf({ path, codec }: InputFile): string {
  const ending = codec ? path.slice(path.lastIndexOf('.')) : ''
  return ending === ending.toLowerCase() ? ending : ending.toUpperCase()
}

/** A store that lists the shortest name first keeps the order only if all names are equally long. */
function paddedEndingOf(file: InputFile): string {
  const ending = endingOf(file)
  return storeFor(file.scheme).order === 'length' ? ending.padStart('.lzo_deflate'.length, '-') : ending
}

/** The codecs that the cluster adds and the input uses, without their packages. */
function addedCodecsOf({ files }: Input): string | undefined {
  const classNames = files.flatMap(({ codec }) =>
    codec?.isUndecoded ? codec.className.replace(/.*\./s, 'other.') : [],
  )
  return [...new Set(classNames)].join(',') || undefined
}

/** One folder for each run of files on one store, so that the order holds. */
function foldersOf(files: InputFile[]): string[] {
  let runs = 0
  return files.map(({ scheme }, index) => {
    if (scheme !== files[index - 1]?.scheme) runs++
    return `${storeOf(scheme)}/data${runs > 1 ? `-${runs}` : ''}`
  })
}

const isPlacedByCluster = (file: InputFile, { setup }: Conf): boolean =>
  !!setup.cluster && hasReplicas(file) && !file.node.blocks

/** Whether a file's replicas follow from its path, or from a `placement` that may. Without names they are placed anew. */
export function isPlacedByName(file: InputFile, conf: Conf): boolean {
  return isPlacedByCluster(file, conf) && (conf.setup.cluster!.placeBy !== 'size' || file.node.placement !== undefined)
}

const neutralOutput = (path: string): string => `${/^file:/i.test(path) ? LOCAL : HDFS}/out`

const isPlain = (key: string): boolean => !isNamingKey(key)

/** The files come in the order of the input. */
export function neutralScenario(input: Input, conf: Conf, hasContent: boolean): Scenario {
  // The names go first, so that no ${variable} is filled in with one.
  const setup = modelledOnly({ ...conf.setup, conf: keepKeys(conf.setup.conf, isPlain) })
  const { cluster, read, save, write } = setup
  const folders = foldersOf(input.files)
  const digits = String(input.files.length).length
  const { hostOf, blocksOf, racks } = neutralHosts(input, conf)
  const renamed = input.files.map((file, index) => ({
    path: `${folders[index]}/file-${String(index + 1).padStart(digits, '0')}${paddedEndingOf(file)}`,
    node: file.node,
  }))
  const placementAfter = placementsBySize(input.offsets, (index) => renamed[index].path)
  const files = input.files.map((file, index): ScenarioFile => {
    const { path, node } = renamed[index]
    // A file that is read twice becomes two files, which would otherwise be placed apart.
    const placement = isPlacedByCluster(file, conf) ? file.placementBySize : undefined
    return {
      ...scenarioFileOf(path, node),
      blocks: node.blocks && blocksOf(node.blocks),
      placement: placement === undefined || placement === placementAfter[index] ? undefined : placement,
    }
  })
  const cached = cluster?.cached?.flatMap(({ path, block, host }) =>
    input.files.flatMap((file, index) =>
      file.path === path && !isPlacedByName(file, conf) && hostsOfBlock(file, block, conf).includes(host)
        ? { path: files[index].path, block, host: hostOf(host) }
        : [],
    ),
  )
  const path = [...new Set(folders)].join(',') || `${HDFS}/data`
  const neutral: Setup = {
    ...setup,
    racks,
    cluster: cluster && { ...cluster, placeBy: 'size', cached },
    read: neutralCall({ ...read, path, options: read.options && keepKeys(read.options, isPlain) }, hasContent),
    save: save && { ...save, path: neutralOutput(save.path) },
    write: write && { ...write, path: neutralOutput(write.path) },
  }
  return {
    version: 1,
    ...withSetting(
      withSetting(withNeutralColumns(neutral, input), COMPRESSION_CODECS, addedCodecsOf(input)),
      DEFAULT_FS,
      /^hdfs:/i.test(conf.get(DEFAULT_FS)) ? HDFS : undefined,
    ),
    files: files.length > 0 ? files : [{ path: `${path}/` }],
  }
}
