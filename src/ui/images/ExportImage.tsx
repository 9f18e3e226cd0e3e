import { t } from '@lingui/core/macro'
import { FileCode, FileImage, ImageDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { notify } from '../../state/notices/notices'
import { errorText } from '../../wording/failures'
import type { Scene } from '../scene/scene'
import { download } from '../shared/download'
import { Menu, MenuItem } from '../shared/Menu'

interface ExportImageProps {
  scene?: Scene
  /** Goes into the file's name. */
  name: string
  /** The button's label. */
  label: string
  /** The title inside an SVG. */
  title: string
}

export function ExportImage({ scene, name, label, title }: ExportImageProps): ReactNode {
  async function save(extension: 'svg' | 'png'): Promise<void> {
    try {
      const { svgOf, pngOf } = await import('./images')
      download(extension === 'svg' ? svgOf(scene!, title) : await pngOf(scene!), `splitscope-${name}.${extension}`)
    } catch (error) {
      const reason = errorText(error)
      notify({ tone: 'error', text: t`The image could not be made. ${reason}` })
    }
  }

  return (
    <Menu icon={ImageDown} label={label} disabled={!scene}>
      <MenuItem icon={FileCode} onClick={() => save('svg')}>
        {t`SVG, with editable text`}
      </MenuItem>
      <MenuItem icon={FileImage} onClick={() => save('png')}>
        {t`PNG, sharp on a slide`}
      </MenuItem>
    </Menu>
  )
}
