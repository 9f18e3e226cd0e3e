import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { BadFile } from '../../../core/formats/columnar/footer'
import { NANOS_AS_LONG } from '../../../core/model/settings/rows/columnar'
import { traitsOf } from '../../../core/readers/traits'
import { setSetting, updateSetup } from '../../../state/scenario/scenario'
import { badFileText } from '../../../wording/findings/bad-files'
import { visible } from '../../../wording/visible'
import { LinkButton } from '../../shared/LinkButton'

interface Props {
  file: BadFile
  /** Whether ignoreCorruptFiles has passed over it, which left no schema. */
  isSkipped?: boolean
}

/** Explains a call that fails as Spark infers its schema. */
export function BadFileRemedy({ file, isSkipped }: Props): ReactNode {
  const stopIgnoring = (): void => updateSetup((setup) => traitsOf(setup.read).withIgnoreCorruptFiles(setup, false))
  return (
    <p>
      {badFileText(file, { name: visible })}{' '}
      {isSkipped
        ? t`Spark skips this file because ignoreCorruptFiles is set, and is left with none from which to infer the columns.`
        : t`Spark opens this file to infer the columns, so the call fails before any task is planned.`}{' '}
      {file.fault === 'nanoseconds' ? (
        <LinkButton onClick={() => setSetting(NANOS_AS_LONG, true)}>{t`Read nanoseconds as numbers`}</LinkButton>
      ) : isSkipped ? (
        <LinkButton onClick={stopIgnoring}>{t`Stop ignoring corrupt files`}</LinkButton>
      ) : (
        t`With a schema in the call, Spark infers nothing and plans the tasks.`
      )}
    </p>
  )
}
