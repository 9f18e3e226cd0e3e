import { plural, t } from '@lingui/core/macro'
import { Minus, Plus } from 'lucide-react'
import { useId, useMemo, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import { ask } from '../../state/worker/ask'
import { useLanguage } from '../../state/view/language'
import { showByte, showSplit } from '../../state/view/places'
import { useQuery } from '../../state/queries/use-query'
import { selectSplit, useView, type View } from '../../state/view/view'
import { failureText } from '../../wording/failures'
import type { Overview } from '../../worker/queries/plan'
import { useMapDamage } from '../../state/view/damage-marks'
import { joinSentences } from '../../wording/joins'
import { useBzip2Lane } from './bzip2-lane'
import { useFormatView } from '../formats/views'
import { SceneCanvas } from '../scene/SceneCanvas'
import { ExportImage } from '../images/ExportImage'
import { Card } from '../shared/Card'
import { GoToByte } from '../shared/GoToByte'
import { IconButton } from '../shared/IconButton'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { pointerIn } from '../scene/pointer'
import { visible } from '../shared/text'
import { useWidth } from '../shared/use-width'
import { byteAt, type Frame } from '../scene/frame'
import { mapScene, rowsOf } from './map-scene'
import './map.css'
import { MapOverview } from './MapOverview'
import { fitMap, panMap, zoomMapAt } from './navigate'
import { describe, largestIn, pointedAt, type Pointed } from './pointing'
import { useIdleSplits, useProfileLane } from './use-profile-lane'

const GUTTER_PX = 54
const ZOOM_STEP = 4

const Gestures = lazyPart(() => import('./Gestures'), 'Gestures')
const FollowEdge = lazyPart(() => import('./FollowEdge'), 'FollowEdge')

function noteOn({ fileCount, totalSize }: Overview, range: View['range'], fileName: string | undefined): string {
  const size = formatSize(totalSize)
  if (!range) return t`${plural(fileCount, { one: '# file', other: '# files' })} · ${size}`
  const shown = formatSize(Math.round(range[1] - range[0]))
  if (fileName === undefined) return t`${shown} of ${size}`
  const name = visible(fileName)
  return t`${shown} of ${name}`
}

function hint(hasDamage: boolean, hasProfile: boolean): string {
  const gestures = hasProfile
    ? t`Each bar is the largest split at its place. Click one to go to it.`
    : t`Click to select. To zoom, pinch or scroll with Ctrl held.`
  return hasDamage ? joinSentences([t`Red pointers mark damaged records.`, gestures]) : gestures
}

export function MapCard({ overview }: { overview: Overview }): ReactNode {
  const { range, split, byte, highlight } = useView()
  const [measured, cardWidthPx] = useWidth()
  const lanes = useRef<HTMLDivElement>(null)
  const wordsId = useId()
  const [pointed, setPointed] = useState<Pointed>()
  const widthPx = cardWidthPx - GUTTER_PX - 1
  const { answer, progress } = useQuery('map.picture', widthPx > 0 ? { range, widthPx } : undefined, {
    priority: 'map',
  })
  const picture = useIdleSplits(progress && progress.id !== answer?.id ? progress : answer, { range, widthPx })
  const selected = Math.min(split, overview.splitCount - 1)
  const place = useQuery('map.place', byte ?? { split: selected }).answer
  const [start, end] = range ?? [0, picture?.totalSize ?? overview.totalSize]
  const { locale } = useLanguage()
  // eslint-disable-next-line react-hooks/exhaustive-deps -- A new frame draws every label again, in the new language.
  const frame = useMemo((): Frame => ({ start, end, leftPx: GUTTER_PX, widthPx }), [start, end, widthPx, locale])
  const extraLane = useBzip2Lane(frame, overview)
  const damage = useMapDamage(frame)
  const pointedByte = byte && place?.byte
  const view = useFormatView(picture?.format)
  const profileLane = useProfileLane(!!picture?.profile)
  const scene = useMemo(
    () =>
      picture &&
      mapScene({ frame, picture, selected, byte: pointedByte, highlight, extraLane, damage, view, profileLane }),
    [frame, picture, selected, pointedByte, highlight, extraLane, damage, view, profileLane],
  )

  const zoomIn = (): void => zoomMapAt(ZOOM_STEP, place?.byte)
  const zoomOut = (): void => zoomMapAt(1 / ZOOM_STEP, place?.byte)
  const step = (by: number): unknown => showSplit(Math.max(0, Math.min(overview.splitCount - 1, selected + by)))
  const keys: Record<string, () => unknown> = {
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    '0': fitMap,
    ArrowLeft: () => panMap(-0.2),
    ArrowRight: () => panMap(0.2),
    n: () => step(1),
    p: () => step(-1),
    l: () => picture && showSplit(largestIn(picture), { zoom: true }),
    Enter: () => place && showByte({ byte: place.byte }),
  }

  function onKeyDown(event: KeyboardEvent): void {
    // Caps Lock makes no difference to a letter. Shift does, for Shift+P presents.
    const action = keys[event.key] ?? (event.shiftKey ? undefined : keys[event.key.toLowerCase()])
    if (event.ctrlKey || event.metaKey || event.altKey || !action) return
    event.preventDefault()
    action()
  }

  /** What lies under the pointer, and whether it is a bar, which a click also zooms to. */
  function under(event: MouseEvent): (Pointed & { isBar?: boolean }) | undefined {
    const pointer = pointerIn(event)
    const { xPx, yPx } = pointer
    if (!picture || xPx < GUTTER_PX) return undefined
    const rows = rowsOf(picture, view, !!extraLane)
    if (picture.profile && yPx >= rows.shifts.y) {
      const bar = profileLane?.pointedInProfile(frame, picture.profile, rows, pointer)
      return bar && { ...bar, isBar: true }
    }
    const isOnBars = yPx >= rows.bars.y
    const found = pointedAt(picture, byteAt(frame, xPx), yPx >= rows.records.y, isOnBars)
    return found && { ...found, isBar: isOnBars && !!picture.groups }
  }

  async function onClick(event: MouseEvent): Promise<void> {
    const clicked = under(event)
    if (!clicked) return
    if (clicked.split !== undefined)
      return clicked.isBar ? showSplit(clicked.split, { zoom: true }) : selectSplit(clicked.split)
    const outcome = await ask('map.place', { byte: Math.floor(byteAt(frame, pointerIn(event).xPx)) })
    if (outcome.kind === 'answered') selectSplit(outcome.answer.split)
  }

  // Like the ruler, "Go to byte" counts within the file while one file fills the view.
  const only = picture?.files.length === 1 && picture.files[0].count === 1 ? picture.files[0] : undefined
  const go = async (offset: number): Promise<string | undefined> =>
    showByte(only ? { file: only.index, offset } : { byte: offset }).then((failure) => failure && failureText(failure))

  return (
    <Card
      title={t`Map`}
      className="map"
      note={noteOn(overview, range, only?.name)}
      actions={
        <>
          <GoToByte go={go} />
          <IconButton icon={Minus} label={t`Zoom out`} onClick={zoomOut} />
          <IconButton icon={Plus} label={t`Zoom in`} onClick={zoomIn} />
          <button type="button" className="button" onClick={fitMap}>{t`Fit`}</button>
          <ExportImage scene={scene} name="map" label={t`Export the map as an image`} title={t`Splitscope: the map`} />
        </>
      }
    >
      <div ref={measured}>
        <div
          ref={lanes}
          className="map-lanes"
          role="application"
          aria-label={t`Files, blocks and splits. Plus and minus zoom, and arrows pan. The keys n, p and l select the next, the previous and the largest split, and Enter zooms in on its start.`}
          aria-describedby={wordsId}
          data-picture={picture?.id}
          aria-busy={!picture?.isComplete}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onClick={onClick}
          onMouseMove={(event) => setPointed(under(event))}
          onMouseLeave={() => setPointed(undefined)}
        >
          {scene && <SceneCanvas scene={scene} />}
        </div>
        <Later>
          <Gestures target={lanes} leftPx={GUTTER_PX} widthPx={widthPx} />
          <FollowEdge />
        </Later>
        {picture && <MapOverview frame={frame} picture={picture} />}
      </div>
      <p className={`map-readout small muted ${pointed ? 'clip' : ''}`}>
        {pointed?.words ?? hint(!!damage, !!picture?.profile)}
      </p>
      {view.groups && <view.groups.MapNote />}
      <p id={wordsId} className="visually-hidden" aria-live="polite">
        {picture && describe(picture, frame)} {picture?.profile && profileLane?.describeProfile(picture.profile)}
      </p>
    </Card>
  )
}
