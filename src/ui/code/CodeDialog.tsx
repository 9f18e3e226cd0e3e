import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Check, Copy } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { useQuery } from '../../state/queries/use-query'
import { asCode } from '../../wording/as-code'
import { withComment } from '../../wording/copied-code'
import type { Code } from '../../worker/queries/readers'
import { Dialog } from '../shared/Dialog'
import { Finding } from '../shared/Finding'
import { Problem } from '../shared/Problem'
import { Segments } from '../shared/Segments'
import { useCopy } from '../shared/use-copy'
import { CaveatFinding } from './CaveatFinding'
import './code.css'

const FORMS = { python: 'PySpark', scala: asCode('Scala'), submit: 'spark-submit' }
type Form = keyof typeof FORMS

function Listing({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <pre className="code-listing" role="region" aria-label={label} tabIndex={0}>
      {text}
    </pre>
  )
}

function Snippet({ code }: { code: Code }): ReactNode {
  const [form, setForm] = useState<Form>('python')
  // zsh takes no comments at its prompt, so the flags leave theirs to the call.
  const text = form === 'submit' ? code.submit : withComment(code[form], form === 'scala' ? '//' : '#', code)
  const [worked, copy] = useCopy(text)
  const { partitionCount } = code
  const language = FORMS[form]
  const shell = form === 'scala' ? 'spark-shell' : 'pyspark'

  return (
    <>
      <div className="row">
        <Segments
          label={t`Language`}
          options={Object.keys(FORMS) as Form[]}
          labels={FORMS}
          chosen={form}
          onChoose={setForm}
        />
        <button type="button" className="button primary code-copy" aria-live="polite" onClick={copy}>
          {worked ? <Check aria-hidden /> : <Copy aria-hidden />} {worked ? t`Copied` : t`Copy`}
        </button>
      </div>
      {worked === false && (
        <p className="error-text" role="alert">
          <Trans>The browser does not allow access to the clipboard. Select the code and copy it yourself.</Trans>
        </p>
      )}
      <Listing label={t`${language} code`} text={text} />
      {form === 'submit' ? (
        <>
          <p>
            {text.includes('--conf')
              ? t`The flags also work with pyspark and spark-shell. They hold only settings.`
              : t`No setting is needed.`}{' '}
            {plural(partitionCount, {
              one: 'For # partition the job makes this call:',
              other: 'For # partitions the job makes this call:',
            })}
          </p>
          <Listing label={t`The call`} text={withComment(code.pythonCall, '#', code)} />
        </>
      ) : (
        <p>
          {plural(partitionCount, {
            one: 'This plans # partition on a cluster like the one in its comment.',
            other: 'This plans # partitions on a cluster like the one in its comment.',
          })}{' '}
          <Trans>
            Run it as an application, or paste it into {shell}, where its settings stay until the session ends.
          </Trans>
        </p>
      )}
      <ul className="findings stack">
        {code.blankCount > 0 && (
          <Finding tone="warning" title={t`Fill in where the files are.`}>
            <Trans>
              Splitscope does not know their place on your cluster, so the code starts with the variable{' '}
              <code>folder</code>. Give it a full URI, with its scheme.
            </Trans>
          </Finding>
        )}
        {form === 'submit' &&
          code.notInFlags.map((key) => (
            <Finding key={key} tone="warning" title={t`One setting cannot be a flag.`}>
              <Trans>
                <code>{key}</code> holds a CR or a NUL, which does not get through spark-submit. Set it in the job, as
                the PySpark and Scala code do.
              </Trans>
            </Finding>
          ))}
        {code.caveats.map((caveat, index) => (
          <CaveatFinding key={index} caveat={caveat} />
        ))}
      </ul>
    </>
  )
}

export function CodeDialog({ onClose }: { onClose(): void }): ReactNode {
  const { answer, failure } = useQuery('readers.code', null)
  return (
    <Dialog title={t`Copy as code`} wide onClose={onClose}>
      {failure ? (
        <Problem failure={failure}>
          <Trans>There is no code to copy until this is fixed.</Trans>
        </Problem>
      ) : answer ? (
        <Snippet code={answer} />
      ) : (
        <p className="muted">
          <Trans>Writing the code…</Trans>
        </p>
      )}
    </Dialog>
  )
}
