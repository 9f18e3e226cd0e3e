import { Check, Copy, Download } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { printFragment } from '../../share/fragment'
import { formatSize, plural } from '../../core/model/sizes'
import { download } from '../shared/download'
import { useCopy } from '../shared/use-copy'

export const WAYS = ['link', 'embed', 'file'] as const
export type Way = (typeof WAYS)[number]

/** Past this, some chat and mail programs cut a link. */
const LONG_LINK = 2000
const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/

function snippetOf(link: string): string {
  const source = link.replaceAll('&', '&amp;')
  return `<iframe src="${source}" title="Splitscope" width="100%" height="800" loading="lazy"></iframe>`
}

function Copyable({ name, text }: { name: string; text: string }): ReactNode {
  const box = useRef<HTMLInputElement>(null)
  const [copied, copy] = useCopy(text)

  return (
    <>
      <div className="share-copy">
        <input
          ref={box}
          className="input mono"
          aria-label={`The ${name}`}
          readOnly
          value={text}
          onFocus={({ target }) => target.select()}
        />
        <button type="button" className="button primary" onClick={async () => (await copy()) || box.current!.select()}>
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />} Copy {name}
        </button>
      </div>
      <p className="small muted" aria-live="polite">
        {copied === undefined
          ? `${plural(text.length, 'character')}.`
          : copied
            ? 'Copied.'
            : 'Selected: copy it yourself, as the browser would not.'}
        {name === 'link' &&
          text.length > LONG_LINK &&
          ' Some chat and mail programs cut a link this long; a file is safer.'}
        {OWN_MACHINE.test(location.hostname) &&
          ` The address ${location.host} is this computer's own. For others, share from a copy on a web host.`}
      </p>
    </>
  )
}

/** The last step: the link or snippet to copy, or the file to save. */
export function Handover({ way, packed }: { way: Way; packed: string | Blob }): ReactNode {
  if (packed instanceof Blob) {
    return (
      <p className="row">
        <button type="button" className="button primary" onClick={() => download(packed, 'scenario.json')}>
          <Download aria-hidden /> Save scenario.json
        </button>
        <span className="small muted">{formatSize(packed.size)}</span>
      </p>
    )
  }
  const link = location.origin + location.pathname + printFragment(packed, way === 'embed')
  return way === 'embed' ? <Copyable name="snippet" text={snippetOf(link)} /> : <Copyable name="link" text={link} />
}
