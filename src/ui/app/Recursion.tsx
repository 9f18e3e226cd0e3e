import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { RECURSIVE } from '../../core/model/settings/rows/listing'
import { readsRecursively, usesSetting } from '../../core/readers/traits'
import { setSetting, useScenario } from '../../state/scenario/scenario'
import { LinkButton } from '../shared/LinkButton'

/** An RDD reader has no argument for subfolders, so the setting that reads them stands under its call. */
export function Recursion(): ReactNode {
  const isOn = useScenario(({ setup }) => usesSetting(setup, RECURSIVE) && readsRecursively(setup))
  if (!isOn) return null
  const setting = `${RECURSIVE.key}=true`
  return (
    <p className="call-setting small muted">
      {t`Subfolders are read too:`} <code>{setting}</code>{' '}
      <LinkButton onClick={() => setSetting(RECURSIVE, undefined)}>{t`Turn it off`}</LinkButton>
    </p>
  )
}
