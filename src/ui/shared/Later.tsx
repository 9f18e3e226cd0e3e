import { useEffect, useState, type ComponentProps, type ReactNode } from 'react'
import { scheduler } from '../../state/queries/questions'
import { useResults } from '../../state/queries/results'
import { Boundary } from './Boundary'
import { preloadParts } from './lazy-part'

/** The map is requested only after a frame has given it a width. Frames are counted, because a timer can fire before that. */
const QUIET_FRAMES = 4
let isFirstPictureDone = false

/** Renders its children once the first picture is on screen, so that loading their code does not delay it. */
export function Later(props: ComponentProps<typeof Boundary>): ReactNode {
  const hasAnswer = useResults(({ overview, failure }) => !!(overview ?? failure))
  const [isTime, setTime] = useState(isFirstPictureDone)
  useEffect(() => {
    if (!hasAnswer || isTime) return
    let quietFrames = 0
    let frame = requestAnimationFrame(function count() {
      quietFrames = scheduler.isMapAwaited ? 0 : quietFrames + 1
      if (quietFrames < QUIET_FRAMES) frame = requestAnimationFrame(count)
      else setTime((isFirstPictureDone = true))
    })
    return () => cancelAnimationFrame(frame)
  }, [hasAnswer, isTime])
  useEffect(() => {
    if (isTime) preloadParts()
  }, [isTime])
  return isTime && <Boundary {...props} />
}
