import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { useScenario } from '../../../state/scenario/scenario'
import { asCode } from '../../../wording/as-code'
import { visible } from '../../shared/text'
import { OPTIONS_ID } from './options-id'
import './options.css'

function showOptions(): void {
  const details = document.getElementById(OPTIONS_ID)
  if (!(details instanceof HTMLDetailsElement)) return
  details.open = true
  details.scrollIntoView({ block: 'center' })
  details.querySelector('summary')?.focus({ preventScroll: true })
}

const BOOLEANS = new Map([
  ['true', asCode('True')],
  ['false', asCode('False')],
])

/** The schema and every option, as PySpark's keyword arguments. */
export function FrameArguments(): ReactNode {
  const { schema, options = {} } = useScenario(({ setup }) => setup.read)
  const given = [...(schema === undefined ? [] : [['schema', schema]]), ...Object.entries(options)]
  if (given.length === 0) return null
  return (
    <>
      {', '}
      {given.map(([name, value], nth) => (
        <button key={nth} type="button" className="call-argument" title={t`Edit in Read options`} onClick={showOptions}>
          {visible(name)}=<b>{BOOLEANS.get(value.toLowerCase()) ?? visible(JSON.stringify(value))}</b>
          {nth < given.length - 1 && ', '}
        </button>
      ))}
    </>
  )
}
