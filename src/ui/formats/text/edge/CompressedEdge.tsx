import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatCount } from '../../../../core/model/sizes'
import { useQuery } from '../../../../state/queries/use-query'
import type { Bzip2Edge } from '../../../../worker/codecs/edge'
import type { Edge } from '../../../../worker/queries/edge'
import { edgeScene } from './edge-scene'
import { SceneCanvas } from '../../../scene/SceneCanvas'
import { FailureText } from '../../../shared/FailureText'
import { PartitionTag } from '../../../shared/PartitionTag'
import { useWidth } from '../../../shared/use-width'
import { MarkerWords, SeamWords } from './BlockWords'
import { markerScene } from './marker-scene'

const placeInBlock = (offset: number): string =>
  plural(offset, { one: '# byte into the block', other: '# bytes into the block' })

function Expanded({ edge, found, widthPx }: { edge: Edge; found: Bzip2Edge; widthPx: number }): ReactNode {
  const { before, after, seam, hasDelimiter } = found
  if (found.isDamaged)
    return <p className="edge-damage">{t`A task fails on the blocks here, so their lines cannot be shown.`}</p>
  if (!before || !after || !seam) return null
  const scene = edgeScene(
    { ...edge, offset: seam.at, fileSize: seam.end, partition: after.partition, earlierPartition: before.partition },
    seam,
    widthPx,
    { edge: t`the expanded blocks meet`, place: (byte) => placeInBlock(byte - seam.at) },
  )
  return (
    <>
      <SceneCanvas scene={scene} label={t`The expanded bytes where the two blocks meet`} />
      <SeamWords seam={seam} before={before} after={after} hasDelimiter={hasDelimiter} />
    </>
  )
}

function Bzip2CloseUp({ edge }: { edge: Edge }): ReactNode {
  const [measured, widthPx] = useWidth()
  const { answer: found, failure } = useQuery('codecs.edge', edge.split)
  function body(): ReactNode {
    if (failure) return <FailureText failure={failure} />
    if (!found || widthPx === 0) return <p className="muted">{t`Looking for the next bzip2 block…`}</p>
    const offset = formatCount(found.offset)
    return (
      <>
        {(found.before || found.after) && (
          <SceneCanvas scene={markerScene(found, widthPx)} label={t`The bzip2 blocks around byte ${offset}`} />
        )}
        <MarkerWords edge={found} />
        <Expanded edge={edge} found={found} widthPx={widthPx} />
        <p className="muted small">
          <Trans>
            Each bzip2 block opens with the same 48-bit marker and can be expanded by itself, so a split takes the
            blocks whose markers start in it. Keys count expanded bytes from the split’s start, so they are not offsets
            in any file.
          </Trans>
        </p>
      </>
    )
  }
  return (
    <div ref={measured} className="stack">
      {body()}
    </div>
  )
}

export function CompressedEdge({ edge }: { edge: Edge }): ReactNode {
  if (edge.codec === 'bzip2') return <Bzip2CloseUp edge={edge} />
  const partition = <PartitionTag partition={edge.partition} />
  const [offset, codec] = [formatCount(edge.offset), edge.codec]
  return (
    <p>
      <Trans>
        The split of {partition} starts at byte {offset}, but {codec} can be expanded only from the start of the file,
        so its task cannot read it.
      </Trans>
    </p>
  )
}
