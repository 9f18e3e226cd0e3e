import { useEffect, useState, type ReactNode } from 'react'
import { scheduler } from '../../state/queries/questions'
import { useResults } from '../../state/queries/results'
import { Boundary } from './Boundary'

/** The map is asked for only once a frame has given it a width, and on a slow machine no timer is sure to outlast that. */
const QUIET_FRAMES = 4
let hasOpened = false

/** For a part that is loaded apart, and whose loading must not compete with the first picture. */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const hasAnswer = useResults(({ overview, failure }) => !!(overview ?? failure))
  const [isTime, setTime] = useState(hasOpened)
  useEffect(() => {
    if (!hasAnswer || isTime) return
    let quietFrames = 0
    let frame = requestAnimationFrame(function count() {
      quietFrames = scheduler.isMapAwaited ? 0 : quietFrames + 1
      if (quietFrames < QUIET_FRAMES) frame = requestAnimationFrame(count)
      else setTime((hasOpened = true))
    })
    return () => cancelAnimationFrame(frame)
  }, [hasAnswer, isTime])
  return isTime && <Boundary>{children}</Boundary>
}
