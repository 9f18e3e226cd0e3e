// The page may fetch nothing, so the fonts that an SVG takes along are part of this module.
import inter from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline'
import mono from '@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2?inline'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { asCode } from '../../wording/as-code'
import { i18n } from '../../wording/i18n'
import { resolveColor } from '../scene/colors'
import { paintScene } from '../scene/paint'
import type { Scene } from '../scene/scene'
import { SceneSvg } from './SceneSvg'

const MARGIN_PX = 16
/** Fills the width of a 4K slide. */
const PNG_WIDTH_PX = 3840

const FONT_FACES = [
  [asCode('Inter Variable'), inter],
  [asCode('JetBrains Mono Variable'), mono],
]
  .map(([family, url]) => asCode(`@font-face{font-family:'${family}';font-weight:100 900;src:url(${url})}`))
  .join('')

export function svgOf(scene: Scene, title: string): Blob {
  const [width, height] = [scene.width + 2 * MARGIN_PX, scene.height + 2 * MARGIN_PX]
  const holder = document.createElement('div')
  const root = createRoot(holder)
  flushSync(() =>
    root.render(
      <svg width={width} height={height} viewBox={`0 0 ${width} ${height}`} xmlLang={i18n.locale}>
        <title>{title}</title>
        <style>{`${FONT_FACES}text{font-variant-ligatures:none}`}</style>
        <rect width={width} height={height} fill={resolveColor('surface')} />
        <g transform={`translate(${MARGIN_PX} ${MARGIN_PX})`}>
          <SceneSvg scene={scene} label={title} />
        </g>
      </svg>,
    ),
  )
  const markup = new XMLSerializer().serializeToString(holder.firstChild!)
  root.unmount()
  return new Blob([markup], { type: 'image/svg+xml' })
}

export function pngOf(scene: Scene): Promise<Blob> {
  const scale = PNG_WIDTH_PX / (scene.width + 2 * MARGIN_PX)
  const picture = document.createElement('canvas')
  paintScene(picture, scene, scale)
  const marginPx = Math.round(MARGIN_PX * scale)
  const canvas = new OffscreenCanvas(PNG_WIDTH_PX, picture.height + 2 * marginPx)
  const context = canvas.getContext('2d')!
  context.fillStyle = resolveColor('surface')
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.drawImage(picture, marginPx, marginPx)
  return canvas.convertToBlob()
}
