import type { PlannedRead } from '../../formats/content-check'
import { applying, finding, type Finding } from '../../model/finding'
import type { Release } from '../../model/scenario'
import type { Conf } from '../../model/settings/conf'
import { RECURSIVE } from '../../model/settings/rows/listing'
import { IGNORE_EMPTY_SPLITS, MAX_SIZE } from '../../model/settings/rows/splitting'
import { storeFor } from '../../fs/stores'
import { SETTINGS } from '../../model/settings/table'
import { choiceOf, usesSetting } from '../../readers/traits'
import { blockSizesOf } from '../../splits/block-size'
import { focusOf } from '../../splits/focus'
import { tallyOf } from '../../splits/tally'

export interface SettingFindings {
  /** A setting of another reader's. */
  ignoredSetting: { key: string; reader: string; isMaxSize: boolean }
  /** A setting of another release's. */
  unknownSetting: { key: string; spark: Release }
  ignoredEmptyFiles: { count: number }
  tinyBlocks: { blockSize: number; minBlockSize: number }
}

declare module '../../model/finding' {
  interface Findings extends SettingFindings {}
}

const MIN_HDFS_BLOCK_SIZE = 2 ** 20

type Listed = Pick<PlannedRead, 'conf' | 'input'>

function ignoredSettings(conf: Conf): Finding[] {
  const { setup } = conf
  const [spark, { read }] = [conf.release, setup]
  // A setting that asks for what the option does misleads nobody.
  const isRecursiveToo = read.options?.recursiveFileLookup === 'true'
  return SETTINGS.filter(
    (row) => conf.text(row) !== undefined && !(row === RECURSIVE && isRecursiveToo) && !usesSetting(setup, row),
  ).map(({ key, unknownIn }) =>
    unknownIn?.includes(spark)
      ? finding('unknownSetting', 'warning', { key, spark })
      : finding('ignoredSetting', 'warning', { key, reader: choiceOf(read).name, isMaxSize: key === MAX_SIZE.key }),
  )
}

function ignoredEmptyFiles({ conf, input }: Listed): Finding | false {
  const count = tallyOf(input).empty
  const areIgnored = count > 0 && usesSetting(conf.setup, IGNORE_EMPTY_SPLITS) && conf.get(IGNORE_EMPTY_SPLITS)
  return areIgnored && finding('ignoredEmptyFiles', 'info', { count })
}

/** Tiny blocks suit a tiny input, so they are a finding only for a large one. */
function tinyBlocks({ conf, input }: Listed): Finding | false {
  const focus = focusOf(input)
  if (focus === undefined || input.totalSize < MIN_HDFS_BLOCK_SIZE) return false
  const { scheme, node } = input.files[focus]
  if (!storeFor(scheme).hasReplicas || node.blockSize) return false
  const blockSize = blockSizesOf(input, conf)(focus)
  return (
    blockSize < MIN_HDFS_BLOCK_SIZE && finding('tinyBlocks', 'info', { blockSize, minBlockSize: MIN_HDFS_BLOCK_SIZE })
  )
}

export function settingFindings(listed: Listed): Finding[] {
  return applying(...ignoredSettings(listed.conf), ignoredEmptyFiles(listed), tinyBlocks(listed))
}
