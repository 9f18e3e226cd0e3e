import { Trans } from '@lingui/react/macro'
import { Fragment, type ReactNode } from 'react'
import type { Quote } from '../../core/formats/text/content/quote'
import { escapeText } from '../../core/model/escapes'
import { visible } from '../../wording/visible'
import type { QuotedExample } from '../../worker/bytes/damaged-records'

const spelt = (text: string): string => visible(escapeText(text))

function Quoted({ quote }: { quote: Quote }): ReactNode {
  if (quote.length === 0) return <Trans>It is empty.</Trans>
  return (
    <code className="damage-quote">
      {quote.map(({ text, ending, differs }, nth) => {
        const Part = differs ? 'mark' : Fragment
        // Each piece is isolated, so that right-to-left text cannot swap the pieces around.
        return (
          <Part key={nth}>
            <bdi>{spelt(text)}</bdi>
            {ending !== undefined && (
              <>
                …<bdi>{spelt(ending)}</bdi>
              </>
            )}
          </Part>
        )
      })}
    </code>
  )
}

/** The line as the file has it, and the record that Spark gives for it. What only one of them has is highlighted. */
export function Quotes({ example: { expected, given } }: { example: QuotedExample }): ReactNode {
  return (
    <dl className="damage-quotes">
      <dt>
        <Trans>Line</Trans>
      </dt>
      <dd>
        <Quoted quote={expected} />
      </dd>
      {given && (
        <>
          <dt>
            <Trans>Record</Trans>
          </dt>
          <dd>
            <Quoted quote={given} />
          </dd>
        </>
      )}
    </dl>
  )
}
