import type { ReactNode } from 'react'
import type { Setup } from '../../core/model/scenario'
import { withSetting } from '../../core/model/settings/conf'
import { HDFS_BLOCK_SIZE, LOCAL_BLOCK_SIZE } from '../../core/model/settings/rows/splitting'
import { formatSize, plural } from '../../core/model/sizes'
import { blockSizeSetting } from '../../core/splits/block-size'
import { setSetting } from '../../state/scenario/scenario'
import type { Overview } from '../../worker/queries/plan'
import { LinkButton } from '../shared/LinkButton'
import { mostBytesFor, settingSlider, type SliderSpec } from './slider-spec'

function noteOn(scheme: string, value: number | undefined, overview?: Overview<unknown>): ReactNode {
  const own = overview?.tally.ownBlockSize ?? 0
  if (own > 0)
    return `${plural(own, 'file has its', 'files have their')} own block size, which this slider leaves alone.`
  if (scheme === 'hdfs') return 'Files follow it as if written again.'
  if (scheme !== 'file') return `${scheme}:// has no blocks; its connector reports this size.`
  const [local, hdfs] = [LOCAL_BLOCK_SIZE.byDefault, HDFS_BLOCK_SIZE.byDefault]
  return (
    <>
      On file:/// Spark defaults to the local {formatSize(local)} block.{' '}
      <LinkButton onClick={() => setSetting(LOCAL_BLOCK_SIZE, value === hdfs ? undefined : hdfs)}>
        {value === hdfs ? `Back to ${formatSize(local)}` : `Use HDFS’s ${formatSize(hdfs)}`}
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
    most: mostBytesFor(overview),
    decides,
    note: noteOn(scheme, slider.value, overview),
    apply: (to, value) => rows.reduce((changed, row) => withSetting(changed, row, value), to),
  }
}
