import { t } from '@lingui/core/macro'
import { useId, useState, type ReactNode } from 'react'
import { InputError } from '../../core/model/errors'
import { parseSize } from '../../core/model/sizes'
import { errorText } from '../../wording/failures'
import { visible } from './text'

/** `go` gives the reason if there is no such byte. */
export function GoToByte({ go }: { go(offset: number): Promise<string | undefined> | string | undefined }): ReactNode {
  const id = useId()
  const [error, setError] = useState<string>()

  async function submit(text: string): Promise<void> {
    try {
      setError(await go(parseSize(text, 0)))
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown
      setError(errorText(thrown))
    }
  }

  return (
    <>
      {error && (
        <span id={id} className="error-text" role="alert">
          {visible(error)}
        </span>
      )}
      <input
        type="text"
        className="input go-to-byte"
        aria-label={t`Go to byte`}
        placeholder={t`Go to byte…`}
        title={t`Type an offset such as 134217728, 128m or 0x8000000, and press Enter.`}
        enterKeyHint="go"
        autoComplete="off"
        aria-invalid={!!error}
        aria-describedby={error && id}
        onChange={() => setError(undefined)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === 'Enter') void submit(currentTarget.value)
          if (key !== 'Escape') return
          currentTarget.value = ''
          setError(undefined)
        }}
      />
    </>
  )
}
