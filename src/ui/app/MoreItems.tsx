import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { FolderOpen, Keyboard, Presentation, Save } from 'lucide-react'
import type { ReactNode } from 'react'
import { chooseLanguage, useLanguage } from '../../state/view/language'
import { togglePresenting, useMode } from '../../state/view/mode'
import { THEMES, useTheme } from '../../state/view/theme'
import { asCode } from '../../wording/as-code'
import { LOCALES } from '../../wording/languages'
import { MenuItem } from '../shared/Menu'
import { Segments } from '../shared/Segments'

/** Each in its own language, so that its reader finds it whatever is on the screen. */
const LANGUAGE_NAMES = { en: asCode('English'), 'zh-CN': asCode('简体中文') }

interface MoreItemsProps {
  onOpenFile(): void
  onSaveFile(): void
  onShowKeys(): void
}

/** The contents of the header's "More" menu. */
export function MoreItems({ onOpenFile, onSaveFile, onShowKeys }: MoreItemsProps): ReactNode {
  const { theme } = useTheme()
  const { mode } = useMode()
  const { locale } = useLanguage()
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
      <Segments
        label={t`Language`}
        options={LOCALES}
        labels={LANGUAGE_NAMES}
        chosen={locale}
        onChoose={chooseLanguage}
      />
    </>
  )
}
