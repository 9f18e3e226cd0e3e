import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { storeFor } from '../../core/fs/stores'
import type { Setup } from '../../core/model/scenario'
import { withSetting } from '../../core/model/settings/conf'
import { HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE } from '../../core/model/settings/rows/splitting'
import { formatSize } from '../../core/model/sizes'
import { blockSizeSetting } from '../../core/splits/block-size'
import { setSetting } from '../../state/scenario/scenario'
import type { Overview } from '../../worker/queries/plan'
import { LinkButton } from '../shared/LinkButton'
import { settingSlider, splitSizesFor, type SliderSpec } from './slider-spec'

function noteOn(scheme: string, value: number | undefined, overview?: Overview<unknown>): ReactNode {
  const fileCount = overview?.tally.ownBlockSize ?? 0
  if (fileCount > 0) {
    return plural(fileCount, {
      one: '# file has its own block size, which this slider leaves alone.',
      other: '# files have their own block size, which this slider leaves alone.',
    })
  }
  const { blockSize, hasReplicas, isAssumed } = storeFor(scheme)
  if (blockSize.unknownIn) return t`${scheme}:// always reports this size, and no setting changes it.`
  if (isAssumed) return t`The block size of ${scheme}:// is assumed. Set the size that your cluster reports.`
  if (hasReplicas) return t`Simulates writing the files with this block size.`
  if (scheme !== 'file') return t`${scheme}:// has no blocks; its connector reports this size.`
  const [localSize, hdfsSize] = [formatSize(LOCAL_BLOCK_SIZE.byDefault), formatSize(HDFS_BLOCK_SIZE.byDefault)]
  const isLikeHdfs = value === HDFS_BLOCK_SIZE.byDefault
  return (
    <>
      <Trans>On file:/// Spark defaults to the local {localSize} block.</Trans>{' '}
      <LinkButton onClick={() => setSetting(LOCAL_BLOCK_SIZE, isLikeHdfs ? undefined : HDFS_BLOCK_SIZE.byDefault)}>
        {isLikeHdfs ? t`Back to ${localSize}` : t`Use HDFS’s ${hdfsSize}`}
      </LinkButton>
    </>
  )
}

/** One slider for the block size of whichever filesystems the input is on. */
export function blockSizeSlider(setup: Setup, overview: Overview<unknown> | undefined, decides: boolean): SliderSpec {
  const scheme = overview?.focus?.scheme ?? 'hdfs'
  const rows = [scheme, ...(overview?.schemes ?? [])].map(blockSizeSetting)
  const slider = settingSlider(rows[0], setup)
  return {
    ...slider,
    name: 'blockSize',
    unit: 'bytes',
    ...splitSizesFor(overview),
    decides,
    note: noteOn(scheme, slider.value, overview),
    apply: (to, value) =>
      rows.filter((row) => !row.unknownIn).reduce((changed, row) => withSetting(changed, row, value), to),
  }
}
