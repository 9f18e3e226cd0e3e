import { t } from '@lingui/core/macro'
import { X } from 'lucide-react'
import { useId, useState, type FormEvent, type ReactNode } from 'react'
import { escapeText } from '../../../core/model/escapes'
import type { ReadCall } from '../../../core/model/scenario'
import { knownOption, optionsOf } from '../../../core/readers/data-frame/options/table'
import { setOption } from '../../../state/scenario/scenario'
import { asCode } from '../../../wording/as-code'
import { IconButton } from '../../shared/IconButton'
import { visible } from '../../shared/text'
import './options.css'

interface OtherOptionsProps {
  read: ReadCall
  /** The options that have fields of their own. */
  shownNames: string[]
}

function GivenOption({ read, given, value }: { read: ReadCall; given: string; value: string }): ReactNode {
  const name = visible(given)
  return (
    <li>
      <div>
        <code>{asCode(`${name} = ${visible(escapeText(value))}`)}</code>
        {knownOption(read, given)?.kind === 'harmless' && (
          <p className="small muted">{t`It changes neither the partitions nor the number of rows.`}</p>
        )}
      </div>
      <IconButton icon={X} label={t`Remove ${name}`} quiet onClick={() => setOption(given, undefined)} />
    </li>
  )
}

export function OtherOptions({ read, shownNames }: OtherOptionsProps): ReactNode {
  const id = useId()
  const [name, setName] = useState('')
  const [value, setValue] = useState('')
  const { modelled, harmless } = optionsOf(read)
  const isOther = (given: string): boolean => !shownNames.includes(knownOption(read, given)?.name ?? given)
  const others = Object.entries(read.options ?? {}).filter(([given]) => isOther(given))

  function add(event: FormEvent): void {
    event.preventDefault()
    setOption(knownOption(read, name.trim())?.name ?? name.trim(), value)
    setName('')
    setValue('')
  }

  const box = { className: 'input mono', autoComplete: 'off', autoCapitalize: 'off', spellCheck: false }
  return (
    <form className="other-options field" onSubmit={add}>
      <label htmlFor={id}>{t`Another option`}</label>
      <div className="new-option">
        <input
          {...box}
          id={id}
          list={`${id}-names`}
          placeholder={t`name`}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <input
          {...box}
          aria-label={t`Its value`}
          placeholder={t`value`}
          value={value}
          onChange={({ target }) => setValue(target.value)}
        />
        <button className="button" aria-label={t`Add the option`} disabled={name.trim() === ''}>{t`Add`}</button>
      </div>
      <datalist id={`${id}-names`}>
        {[...modelled, ...harmless]
          .filter(isOther)
          .toSorted()
          .map((known) => (
            <option key={known} value={known} />
          ))}
      </datalist>
      {others.length > 0 && (
        <ul>
          {others.map(([given, text]) => (
            <GivenOption key={given} read={read} given={given} value={text} />
          ))}
        </ul>
      )}
    </form>
  )
}
