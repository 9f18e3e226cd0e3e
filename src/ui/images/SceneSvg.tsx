import { useId, type ReactNode } from 'react'
import { resolveColor } from '../scene/colors'
import { HATCH_GAP_PX, fontFamily, type Scene, type Shape } from '../scene/scene'

/** For an exported image, which has no style sheet. */
export function SceneSvg({ scene, label }: { scene: Scene; label: string }): ReactNode {
  const id = useId().replace(/\W/g, '')
  const hatches = new Set(scene.shapes.flatMap((shape) => (shape.kind === 'box' && shape.hatch ? [shape.hatch] : [])))

  function draw(shape: Shape, key: number): ReactNode {
    if (shape.kind === 'label') {
      const { x, y, align, color, font, text } = shape
      const type = { fontFamily: fontFamily(font), fontSize: font.sizePx, fontWeight: font.bold ? 600 : 400 }
      return (
        <text
          key={key}
          x={x}
          y={y}
          dy="0.35em"
          textAnchor={align}
          fill={resolveColor(color)}
          xmlSpace="preserve"
          {...type}
        >
          {text}
        </text>
      )
    }
    const paint = {
      fill: shape.fill ? resolveColor(shape.fill) : 'none',
      fillOpacity: shape.opacity,
      stroke: shape.stroke && resolveColor(shape.stroke),
      strokeWidth: shape.strokePx,
      strokeDasharray: shape.dashed ? '3 3' : undefined,
    }
    if (shape.kind === 'path') return <polyline key={key} points={shape.points.join(' ')} {...paint} />
    const box = { x: shape.x, y: shape.y, width: shape.width, height: shape.height, rx: shape.radius }
    return (
      <g key={key}>
        <rect {...box} {...paint} />
        {shape.hatch && <rect {...box} fill={`url(#${id}-${shape.hatch})`} />}
      </g>
    )
  }

  const { width, height } = scene
  return (
    <svg
      role="img"
      aria-label={label}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      display="block"
      textRendering="geometricPrecision"
    >
      {[...hatches].map((color) => (
        <pattern
          key={color}
          id={`${id}-${color}`}
          width={HATCH_GAP_PX / Math.SQRT2}
          height={1}
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect width={1.2} height={1} fill={resolveColor(color)} fillOpacity={0.55} />
        </pattern>
      ))}
      {scene.shapes.map(draw)}
    </svg>
  )
}
