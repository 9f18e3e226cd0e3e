import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { ChevronLeft, ChevronRight, ZoomIn } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useLanguage } from '../../state/view/language'
import { formatCount } from '../../core/model/sizes'
import { showByte, showSplit } from '../../state/view/places'
import { useQuery } from '../../state/queries/use-query'
import { useView } from '../../state/view/view'
import type { EdgeAnswer } from '../../worker/queries/edge'
import { useFormatView } from '../formats/views'
import { SceneCanvas } from '../scene/SceneCanvas'
import { ExportImage } from '../images/ExportImage'
import { Card } from '../shared/Card'
import { FailureText } from '../shared/FailureText'
import { IconButton } from '../shared/IconButton'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'
import { useWidth } from '../shared/use-width'
import './edge.css'

function NoEdge({ edgeCount, wholeFile }: EdgeAnswer): ReactNode {
  if (!wholeFile) return <p className="muted">{t`There are no splits, and so no edges.`}</p>
  const name = visible(wholeFile.name)
  const partition = <PartitionTag partition={wholeFile.partition} />
  return (
    <p>
      <Trans>
        <bdi>{name}</bdi> is a single split, in {partition}, so it has no edges.
      </Trans>{' '}
      {edgeCount > 0
        ? t`Other files have edges: go to the previous or the next.`
        : wholeFile.canBeCut && t`Move the sliders to cut it.`}
    </p>
  )
}

function titleOf(answer: EdgeAnswer | undefined): string {
  if (!answer?.edge) return t`Edges`
  const [number, total] = [formatCount(answer.edge.number), formatCount(answer.edgeCount)]
  return t`Edge ${number} of ${total}`
}

export const EdgeCard = memo(function EdgeCard(): ReactNode {
  useLanguage()
  const selected = useView((view) => view.split)
  const [measured, widthPx] = useWidth()
  const { answer, failure } = useQuery('edge.around', selected)
  const { edge, previous, next } = answer ?? {}
  const closeUp = useFormatView(answer?.format).edge
  const scene = edge && widthPx > 0 ? closeUp?.scene(edge, widthPx) : undefined

  function body(): ReactNode {
    if (failure) return <FailureText failure={failure} />
    if (!edge) return answer && <NoEdge {...answer} />
    const offset = formatCount(edge.offset)
    return (
      <>
        {scene && <SceneCanvas scene={scene} label={t`The bytes around byte ${offset}`} />}
        {closeUp && <closeUp.Explanation edge={edge} />}
      </>
    )
  }

  return (
    <Card
      title={titleOf(answer)}
      note={edge && visible(edge.name)}
      className="edge"
      actions={
        <>
          {edge && closeUp?.Actions && <closeUp.Actions edge={edge} />}
          <span className="row edge-steps">
            <button
              type="button"
              className="button"
              aria-label={t`Previous edge`}
              disabled={previous === undefined}
              onClick={() => showSplit(previous!)}
            >
              <ChevronLeft aria-hidden /> {t`Previous`}
            </button>
            <button
              type="button"
              className="button"
              aria-label={t`Next edge`}
              disabled={next === undefined}
              onClick={() => showSplit(next!)}
            >
              {t`Next`} <ChevronRight aria-hidden />
            </button>
          </span>
          {edge && (
            <IconButton
              icon={ZoomIn}
              label={t`Zoom the map to this edge`}
              onClick={() => showByte({ byte: edge.byte })}
            />
          )}
          {scene && (
            <ExportImage
              scene={scene}
              name="edge"
              label={t`Export the edge as an image`}
              title={t`Splitscope: the edge`}
            />
          )}
        </>
      }
    >
      <div ref={measured} className="edge-body stack">
        {body()}
      </div>
    </Card>
  )
})
