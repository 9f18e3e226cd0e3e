import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { FolderOpen, Keyboard, Presentation, Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { togglePresenting, useMode } from '../../state/view/mode'
import { THEMES, useTheme } from '../../state/view/theme'
import { MenuItem } from '../shared/Menu'
import { Segments } from '../shared/Segments'

interface MoreItemsProps {
  onOpenFile(): void
  onSaveFile(): void
  onShowKeys(): void
}

/** The contents of the header's "More" menu. */
export function MoreItems({ onOpenFile, onSaveFile, onShowKeys }: MoreItemsProps): ReactNode {
  const { theme } = useTheme()
  const { mode } = useMode()
  return (
    <>
      <MenuItem icon={FolderOpen} onClick={onOpenFile}>
        <Trans>Open a scenario file…</Trans>
      </MenuItem>
      <MenuItem icon={Save} onClick={onSaveFile}>
        <Trans>Save a scenario file…</Trans>
      </MenuItem>
      <MenuItem icon={Presentation} shortcut="Shift+P" onClick={togglePresenting}>
        {mode === 'present' ? t`Stop presenting` : t`Present`}
      </MenuItem>
      <MenuItem icon={Keyboard} shortcut="?" onClick={onShowKeys}>
        <Trans>Keyboard shortcuts</Trans>
      </MenuItem>
      <Segments
        label={t`Theme`}
        options={THEMES}
        labels={{ system: t`System`, light: t`Light`, dark: t`Dark` }}
        chosen={theme}
        onChoose={(to) => useTheme.setState({ theme: to })}
      />
    </>
  )
}
