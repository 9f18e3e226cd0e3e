import { plural } from '@lingui/core/macro'
import type { Overview } from '../../worker/queries/plan'
import type { TrailStep } from '../shared/Trail'

/** The steps that both of Hadoop's FileInputFormats take, from their `call` of getSplits. */
export function getSplitsTrail(call: string, { totalSize, fileCount }: Overview<unknown>): TrailStep[] {
  return [
    {
      call,
      value: plural(totalSize, {
        one: 'cuts # byte by the formula beside the map',
        other: 'cuts # bytes by the formula beside the map',
      }),
    },
    { call: 'listStatus(job)', value: plural(fileCount, { one: 'finds # file', other: 'finds # files' }) },
  ]
}
