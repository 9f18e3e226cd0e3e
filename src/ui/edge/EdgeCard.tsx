import { ChevronLeft, ChevronRight, ZoomIn } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { formatCount } from '../../core/model/sizes'
import { showByte, showSplit } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import type { Edge, EdgeAnswer } from '../../worker/queries/edge'
import { StepButton } from '../formats/text/stepper/StepButton'
import { SceneCanvas } from '../scene/SceneCanvas'
import { ExportImage } from '../images/ExportImage'
import { Boundary } from '../shared/Boundary'
import { Card } from '../shared/Card'
import { FailureText } from '../shared/FailureText'
import { IconButton } from '../shared/IconButton'
import { lazyPart } from '../shared/lazy-part'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'
import { useWidth } from '../shared/use-width'
import { edgeScene } from '../formats/text/edge/edge-scene'
import './edge.css'
import { EdgeWords } from '../formats/text/edge/EdgeWords'

const CompressedEdge = lazyPart(() => import('../formats/text/edge/CompressedEdge'), 'CompressedEdge')

function NoEdge({ edgeCount, wholeFile }: EdgeAnswer): ReactNode {
  if (!wholeFile) return <p className="muted">There are no splits, and so no edges.</p>
  return (
    <p>
      <bdi>{visible(wholeFile.name)}</bdi> is a single split, in <PartitionTag partition={wholeFile.partition} />, so no
      line crosses an edge.{' '}
      {edgeCount > 0
        ? 'Other files have edges: go to the previous or the next.'
        : wholeFile.canBeCut && 'Move the sliders to cut it.'}
    </p>
  )
}

function Unread({ edge }: { edge: Edge }): ReactNode {
  const isCounting = useResults((results) => results.counting === 'running')
  const wait = isCounting ? 'It will show as soon as the count has read this far.' : 'Count the records to see it.'
  return (
    <p>
      The split of <PartitionTag partition={edge.partition} /> starts at byte {formatCount(edge.offset)}.{' '}
      {edge.hasBytes
        ? `Where its readers start and stop takes a long read. ${wait}`
        : 'Only the size of this file is known, so its splits are exact but there are no lines to show.'}
    </p>
  )
}

export const EdgeCard = memo(function EdgeCard(): ReactNode {
  const selected = useView((view) => view.split)
  const [measured, widthPx] = useWidth()
  const { answer, failure } = useQuery('edge.around', selected)
  const { edge, previous, next } = answer ?? {}
  const realignment = edge?.realignment
  const scene = realignment && widthPx > 0 ? edgeScene(edge, realignment, widthPx) : undefined

  function body(): ReactNode {
    if (failure) return <FailureText failure={failure} />
    if (!edge) return answer && <NoEdge {...answer} />
    if (edge.codec && edge.hasBytes)
      return (
        <Boundary>
          <CompressedEdge edge={edge} />
        </Boundary>
      )
    if (!realignment) return <Unread edge={edge} />
    return (
      <>
        {scene && <SceneCanvas scene={scene} label={`The bytes around byte ${formatCount(edge.offset)}`} />}
        <EdgeWords edge={edge} realignment={realignment} />
      </>
    )
  }

  return (
    <Card
      title={edge ? `Edge ${formatCount(edge.number)} of ${formatCount(answer!.edgeCount)}` : 'Edges'}
      note={edge && visible(edge.name)}
      className="edge"
      actions={
        <>
          {edge?.hasBytes && <StepButton split={edge.split} />}
          <span className="row edge-steps">
            <button
              type="button"
              className="button"
              aria-label="Previous edge"
              disabled={previous === undefined}
              onClick={() => showSplit(previous!)}
            >
              <ChevronLeft aria-hidden /> Previous
            </button>
            <button
              type="button"
              className="button"
              aria-label="Next edge"
              disabled={next === undefined}
              onClick={() => showSplit(next!)}
            >
              Next <ChevronRight aria-hidden />
            </button>
          </span>
          {edge && (
            <IconButton icon={ZoomIn} label="Zoom the map to this edge" onClick={() => showByte({ byte: edge.byte })} />
          )}
          {scene && <ExportImage scene={scene} name="edge" />}
        </>
      }
    >
      <div ref={measured} className="edge-body stack">
        {body()}
      </div>
    </Card>
  )
})
