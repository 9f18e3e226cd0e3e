import { FileCode, FileImage, ImageDown } from 'lucide-react'
import type { ReactNode } from 'react'
import { notify } from '../../state/notices/notices'
import type { Scene } from '../scene/scene'
import { download } from '../shared/download'
import { Menu, MenuItem } from '../shared/Menu'

export function ExportImage({ scene, name }: { scene?: Scene; name: string }): ReactNode {
  async function save(format: 'svg' | 'png'): Promise<void> {
    try {
      const { svgOf, pngOf } = await import('./images')
      download(
        await (format === 'svg' ? svgOf(scene!, `Splitscope: the ${name}`) : pngOf(scene!)),
        `splitscope-${name}.${format}`,
      )
    } catch (error) {
      notify({ tone: 'error', text: `The image could not be made. ${String(error)}` })
    }
  }

  return (
    <Menu icon={ImageDown} label={`Export the ${name} as an image`} disabled={!scene}>
      <MenuItem icon={FileCode} onClick={() => save('svg')}>
        SVG, with editable text
      </MenuItem>
      <MenuItem icon={FileImage} onClick={() => save('png')}>
        PNG, sharp on a slide
      </MenuItem>
    </Menu>
  )
}
