import { Check, Copy } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { plural } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import type { Code } from '../../worker/queries/readers'
import { Dialog } from '../shared/Dialog'
import { Finding } from '../shared/Finding'
import { Problem } from '../shared/Problem'
import { Segments } from '../shared/Segments'
import { useCopy } from '../shared/use-copy'
import { CaveatFinding } from './CaveatFinding'
import './code.css'

const FORMS = { python: 'PySpark', scala: 'Scala', submit: 'spark-submit' }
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
  const text = code[form]
  const [worked, copy] = useCopy(text)

  return (
    <>
      <div className="row">
        <Segments
          label="Language"
          options={Object.keys(FORMS) as Form[]}
          labels={FORMS}
          chosen={form}
          onChoose={setForm}
        />
        <button type="button" className="button primary code-copy" aria-live="polite" onClick={copy}>
          {worked ? <Check aria-hidden /> : <Copy aria-hidden />} {worked ? 'Copied' : 'Copy'}
        </button>
      </div>
      {worked === false && (
        <p className="error-text" role="alert">
          The browser keeps the clipboard closed. Select the code and copy it yourself.
        </p>
      )}
      <Listing label={`${FORMS[form]} code`} text={text} />
      {form === 'submit' ? (
        <>
          <p>
            {text.includes('--conf')
              ? 'The flags suit pyspark and spark-shell too. They hold only settings, so for'
              : 'No setting is needed. For'}{' '}
            {plural(code.partitionCount, 'partition')} the job makes this call:
          </p>
          <Listing label="The call" text={code.pythonCall} />
        </>
      ) : (
        <p>
          This plans {plural(code.partitionCount, 'partition')}. Run it as an application, or paste it into{' '}
          {form === 'scala' ? 'spark-shell' : 'pyspark'}, where its settings stay until the session ends.
        </p>
      )}
      <ul className="findings stack">
        {form === 'submit' &&
          code.notInFlags.map((key) => (
            <Finding key={key} tone="warning" title="One setting cannot be a flag.">
              <code>{key}</code> holds a CR or a NUL, which does not get through spark-submit. Set it in the job, as the
              PySpark and Scala code do.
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
    <Dialog title="Copy as code" wide onClose={onClose}>
      {failure ? (
        <Problem failure={failure}>There is no plan to copy until that is mended.</Problem>
      ) : answer ? (
        <Snippet code={answer} />
      ) : (
        <p className="muted">Writing the code…</p>
      )}
    </Dialog>
  )
}
