import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { Fragment, useId, type ReactNode } from 'react'
import { escapeText } from '../../../core/model/escapes'
import type { ReadCall } from '../../../core/model/scenario'
import { optionsOf } from '../../../core/readers/data-frame/options/table'
import { columnsOf } from '../../../core/readers/data-frame/schema-columns'
import { readsText } from '../../../core/readers/traits'
import { setRead, useScenario } from '../../../state/scenario/scenario'
import { asCode } from '../../../wording/as-code'
import { ValueBox } from '../../shared/ValueBox'
import { OptionFlag, OptionText } from './OptionFields'
import { OPTIONS_ID } from './options-id'
import { OtherOptions } from './OtherOptions'

/** The options that have a field of their own, in the order shown. A format shows those that it models. */
function fieldsByName(): Record<string, ReactNode> {
  const [controlA, tab] = ['\u0001', '\t'].map(escapeText)
  return {
    header: <OptionFlag name="header">{t`The first row of each file names the columns.`}</OptionFlag>,
    multiLine: <OptionFlag name="multiLine">{t`A row may span lines, so no file is cut.`}</OptionFlag>,
    sep: (
      <OptionText name="sep" placeholder="," hasEscapes>
        <Trans>
          What separates the fields. A tab is <code>{tab}</code>.
        </Trans>
      </OptionText>
    ),
    quote: (
      <OptionText name="quote" placeholder={'"'}>
        {t`What encloses a field that holds a separator or a line end.`}
      </OptionText>
    ),
    escape: (
      <OptionText name="escape" placeholder={'\\'}>
        {t`What stands before a quote inside a quoted field.`}
      </OptionText>
    ),
    comment: (
      <OptionText name="comment" placeholder={t`none`}>
        {t`A line that starts with this character is no row.`}
      </OptionText>
    ),
    lineSep: (
      <OptionText name="lineSep" placeholder={t`LF, CR or CRLF`} hasEscapes>
        <Trans>
          What ends a row, with escapes such as <code>{controlA}</code>.
        </Trans>
      </OptionText>
    ),
    wholetext: <OptionFlag name="wholetext">{t`Each file is one row, and is never cut.`}</OptionFlag>,
    recursiveFileLookup: (
      <OptionFlag name="recursiveFileLookup">{t`Reads all subfolders, and takes no columns from their names.`}</OptionFlag>
    ),
    pathGlobFilter: (
      <OptionText name="pathGlobFilter" placeholder={asCode('part-*')}>
        {t`Keeps the files whose names match.`}
      </OptionText>
    ),
    basePath: (
      <OptionText name="basePath" placeholder={t`the path itself`}>
        <Trans>
          Only <code>column=value</code> folders below this one become columns.
        </Trans>
      </OptionText>
    ),
  }
}

function parseSchema(typed: string): string | undefined {
  const schema = typed.trim() || undefined
  if (schema) columnsOf(schema)
  return schema
}

function SchemaField({ read }: { read: ReadCall }): ReactNode {
  const id = useId()
  if (readsText(read) && read.schema === undefined) return null
  return (
    <div className="field">
      <label htmlFor={id}>{asCode('schema')}</label>
      <ValueBox
        id={id}
        placeholder={t`inferred from the files`}
        shown={read.schema ?? ''}
        parse={parseSchema}
        onValue={(schema) => setRead({ schema }, 'schema')}
      />
      <span className="small muted">
        <Trans>
          The columns, such as <code>id long, stop string</code>. With them, Spark opens no file before it plans.
        </Trans>
      </span>
    </div>
  )
}

export function FrameOptions(): ReactNode {
  const read = useScenario(({ setup }) => setup.read)
  const { modelled } = optionsOf(read)
  const fields = Object.entries(fieldsByName()).filter(([name]) => modelled.includes(name))
  return (
    <details id={OPTIONS_ID}>
      <summary>
        <Trans>Read options</Trans>
      </summary>
      <div className="stack">
        {fields.map(([name, field]) => (
          <Fragment key={name}>{field}</Fragment>
        ))}
        <SchemaField read={read} />
        <OtherOptions read={read} shownNames={fields.map(([name]) => name)} />
      </div>
    </details>
  )
}
