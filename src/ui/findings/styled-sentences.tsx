import { Fragment, type ReactNode } from 'react'
import type { Finding } from '../../core/model/finding'
import { formatCount } from '../../core/model/sizes'
import { sentencesOf } from '../../wording/findings/findings'
import { visible } from '../../wording/visible'
import { Name } from '../paths/Name'
import '../paths/paths.css'
import { cssColor, partitionColor } from '../scene/colors'

/** Stands for an element in a sentence. The user's names are inside the elements, so none can imitate it. */
const PLACEHOLDER = /\uE002(\d+)\uE003/

/** A finding's title and then its sentences, with their names, code and partitions styled. */
export function styledSentences(finding: Finding): ReactNode[] {
  const elements: ReactNode[] = []
  const place = (element: ReactNode): string => `\uE002${elements.push(element) - 1}\uE003`
  const sentences = sentencesOf(finding, {
    name: (text) => place(<bdi>{visible(text)}</bdi>),
    path: (text) => place(<Name>{text}</Name>),
    code: (text) => place(<code>{text}</code>),
    unbroken: (text) => place(<span className="unbroken">{text}</span>),
    aside: (text) => place(<span className="muted">{text}</span>),
    partition: (partition) =>
      place(
        <span className="partition-tag" style={{ color: cssColor(partitionColor(partition)) }}>
          {formatCount(partition)}
        </span>,
      ),
  })
  return sentences.map((sentence, nth) => (
    <Fragment key={nth}>
      {nth > 1 && ' '}
      {sentence.split(PLACEHOLDER).map((piece, at) => (
        <Fragment key={at}>{at % 2 === 0 ? piece : elements[Number(piece)]}</Fragment>
      ))}
    </Fragment>
  ))
}
