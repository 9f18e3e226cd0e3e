import type { ReactNode } from 'react'
import { Conf } from '../../core/model/settings/conf'
import { RECURSIVE } from '../../core/model/settings/rows/listing'
import { HDFS_BLOCK_SIZE, IGNORE_EMPTY_SPLITS, MAX_SIZE } from '../../core/model/settings/rows/splitting'
import { SETTINGS } from '../../core/model/settings/table'
import { formatSize, plural } from '../../core/model/sizes'
import { setSetting } from '../../state/scenario/scenario'
import type { Overview } from '../../worker/queries/plan'
import { choiceOf, usesSetting } from '../../core/readers/traits'
import { Finding } from '../shared/Finding'

const LEAST_HDFS_BLOCK = 2 ** 20

export function SettingFindings({ overview: { setup, focus, tally, totalSize } }: { overview: Overview }): ReactNode {
  const conf = new Conf(setup)
  const { api } = setup.read
  // A dropped folder turns recursion on for every reader at once.
  const isRecursiveToo = setup.read.options?.recursiveFileLookup === 'true'
  const ignored = SETTINGS.filter(
    (row) => conf.text(row) !== undefined && !(row === RECURSIVE && isRecursiveToo) && !usesSetting(setup, row),
  )
  const dropsEmptyFiles = tally.empty > 0 && usesSetting(setup, IGNORE_EMPTY_SPLITS) && conf.get(IGNORE_EMPTY_SPLITS)
  // Tiny blocks suit a tiny file, so they are worth a word only on a large one.
  const hasToyBlocks =
    focus?.scheme === 'hdfs' &&
    !focus.hasOwnBlockSize &&
    focus.blockSize < LEAST_HDFS_BLOCK &&
    totalSize >= LEAST_HDFS_BLOCK
  return (
    <>
      {ignored.map((row) => (
        <Finding
          key={row.key}
          tone="warning"
          title={`${row.unknownIn?.includes(setup.spark) ? `Spark ${setup.spark}` : choiceOf({ api }).name} ignores a setting.`}
          actions={[{ label: 'Remove it', run: () => setSetting(row, undefined) }]}
        >
          <code>{row.key}</code> changes nothing here.
          {row === MAX_SIZE && ' The formula with maxSize, which many articles give, belongs to newAPIHadoopFile.'}
        </Finding>
      ))}
      {dropsEmptyFiles && (
        <Finding
          title={`${plural(tally.empty, 'empty file gets', 'empty files get')} no partition.`}
          actions={[{ label: 'Keep empty splits', run: () => setSetting(IGNORE_EMPTY_SPLITS, false) }]}
        >
          <code>ignoreEmptySplits</code> is on.
        </Finding>
      )}
      {hasToyBlocks && (
        <Finding
          title="These blocks are smaller than HDFS allows."
          actions={[
            {
              label: `Use ${formatSize(HDFS_BLOCK_SIZE.byDefault)}`,
              run: () => setSetting(HDFS_BLOCK_SIZE, undefined),
            },
          ]}
        >
          A real cluster wants at least 1 MiB. The rules are the same at any size.
        </Finding>
      )}
    </>
  )
}
