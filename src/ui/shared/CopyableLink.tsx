import { plural, t } from '@lingui/core/macro'
import { Check, Copy } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { asCode } from '../../wording/as-code'
import './copyable-link.css'
import { useCopy } from './use-copy'

/** Past this, some chat and mail programs cut a link. */
const LONG_LINK = 2000
const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/

function snippetOf(link: string): string {
  const source = link.replaceAll('&', '&amp;')
  return asCode(`<iframe src="${source}" title="Splitscope" width="100%" height="800" loading="lazy"></iframe>`)
}

function copyStatus(copied: boolean | undefined, length: number): string {
  if (copied === undefined) return plural(length, { one: '# character.', other: '# characters.' })
  return copied ? t`Copied.` : t`The browser did not allow copying. The text is selected, so you can copy it yourself.`
}

/** A link to this page, or the snippet that embeds it. */
export function CopyableLink({ fragment, isEmbed }: { fragment: string; isEmbed: boolean }): ReactNode {
  const link = location.origin + location.pathname + fragment
  const [text, isLink] = [isEmbed ? snippetOf(link) : link, !isEmbed]
  const box = useRef<HTMLInputElement>(null)
  const [copied, copy] = useCopy(text)
  const { host } = location

  return (
    <>
      <div className="share-copy">
        <input
          ref={box}
          className="input mono"
          aria-label={isLink ? t`The link` : t`The snippet`}
          readOnly
          value={text}
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button primary" onClick={async () => (await copy()) || box.current!.select()}>
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />} {isLink ? t`Copy link` : t`Copy snippet`}
        </button>
      </div>
      <p className="small muted" aria-live="polite">
        {copyStatus(copied, text.length)}{' '}
        {isLink && text.length > LONG_LINK && t`Some chat and mail programs cut a link this long, so a file is safer.`}{' '}
        {OWN_MACHINE.test(location.hostname) &&
          t`The address ${host} works only on this computer. To share with others, use a copy of Splitscope on a web host.`}
      </p>
    </>
  )
}
