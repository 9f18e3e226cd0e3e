import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react'
import { zoomOf } from './pointer'
import { onLookChange } from './colors'
import { paintScene } from './paint'
import type { Scene } from './scene'

/** A screen reader gets only the label, so what the picture shows must also be given in words. */
export function SceneCanvas({ scene, label }: { scene: Scene; label?: string }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null)
  // Remembered, because asking for the zoom makes the browser work out every style first.
  const zoom = useRef<number>(undefined)
  const paint = useEffectEvent(() => {
    const canvas = ref.current!
    paintScene(canvas, scene, devicePixelRatio * (zoom.current ??= zoomOf(canvas)))
  })
  useLayoutEffect(() => paint(), [scene])
  useLayoutEffect(
    () =>
      onLookChange(() => {
        zoom.current = undefined
        paint()
      }),
    [],
  )
  return (
    <canvas
      ref={ref}
      role="img"
      aria-label={label}
      aria-hidden={!label}
      style={{ display: 'block', width: scene.width, height: scene.height }}
    />
  )
}
