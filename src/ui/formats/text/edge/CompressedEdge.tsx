import type { ReactNode } from 'react'
import { formatCount, plural } from '../../../../core/model/sizes'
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

function Expanded({ edge, found, widthPx }: { edge: Edge; found: Bzip2Edge; widthPx: number }): ReactNode {
  const { before, after, seam, hasDelimiter } = found
  if (found.isDamaged)
    return <p className="edge-damage">A task fails on the blocks here, so their lines cannot be shown.</p>
  if (!before || !after || !seam) return null
  const scene = edgeScene(
    { ...edge, offset: seam.at, fileSize: seam.end, partition: after.partition, earlierPartition: before.partition },
    seam,
    widthPx,
    { edge: 'the expanded blocks meet', place: (byte) => `${plural(byte - seam.at, 'byte')} in` },
  )
  return (
    <>
      <SceneCanvas scene={scene} label="The expanded bytes where the two blocks meet" />
      <SeamWords seam={seam} before={before} after={after} hasDelimiter={hasDelimiter} />
    </>
  )
}

function Bzip2CloseUp({ edge }: { edge: Edge }): ReactNode {
  const [measured, widthPx] = useWidth()
  const { answer: found, failure } = useQuery('codecs.edge', edge.split)
  function body(): ReactNode {
    if (failure) return <FailureText failure={failure} />
    if (!found || widthPx === 0) return <p className="muted">Looking for the next bzip2 block…</p>
    return (
      <>
        {(found.before || found.after) && (
          <SceneCanvas
            scene={markerScene(found, widthPx)}
            label={`The bzip2 blocks around byte ${formatCount(found.offset)}`}
          />
        )}
        <MarkerWords edge={found} />
        <Expanded edge={edge} found={found} widthPx={widthPx} />
        <p className="muted small">
          Each bzip2 block opens with the same 48 bits and expands by itself, so a split takes the blocks whose markers
          start in it. Keys count expanded bytes from the split’s start, so they are not offsets in any file.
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
  return (
    <p>
      The split of <PartitionTag partition={edge.partition} /> starts at byte {formatCount(edge.offset)}, but{' '}
      {edge.codec} can be expanded only from the start of the file, so its task cannot read it.
    </p>
  )
}
