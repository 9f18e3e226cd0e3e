import { plural, t } from '@lingui/core/macro'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { Bzip2Cell } from '../../worker/codecs/lane'
import { partitionColor } from '../scene/colors'
import { LABEL, boxOf, labelIn, type Frame, type Row } from '../scene/frame'
import { numberWordings } from '../scene/number-wordings'
import type { Shape } from '../scene/scene'

function readByWords(partition: number): string {
  const number = formatCount(partition)
  return t`read by partition ${number}`
}

function detailedWords({ count, partition, start, end }: Bzip2Cell): string {
  const [number, size] = [formatCount(partition), formatSize(end - start)]
  return count > 1
    ? t`${plural(count, { one: '# block', other: '# blocks' })} · the first is read by partition ${number}`
    : t`block of ${size} · read by partition ${number}`
}

export function blockShapes(frame: Frame, blocks: Bzip2Cell[], row: Row): Shape[] {
  const readBy = numberWordings(readByWords, LABEL)
  return blocks.flatMap((block) => {
    const color = partitionColor(block.partition)
    function wordings(roomPx: number): string[] {
      const worded = readBy(block.partition, roomPx)
      const number = worded.pop()!
      const long = worded.length === 0 ? [] : [detailedWords(block), ...(block.count > 1 ? [] : worded)]
      return [...long, `→ ${number}`, number]
    }
    return [
      boxOf(frame, block, row, { fill: color, opacity: 0.3, stroke: color }),
      ...labelIn(frame, block, row, wordings, 'ink'),
    ]
  })
}
