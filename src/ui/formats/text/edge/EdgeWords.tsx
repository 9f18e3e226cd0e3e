import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Realignment } from '../../../../core/formats/text/edge'
import { formatCount, formatSize } from '../../../../core/model/sizes'
import { joinSentences } from '../../../../wording/joins'
import type { Edge } from '../../../../worker/queries/edge'
import { PartitionTag } from '../../../shared/PartitionTag'
import { visible } from '../../../shared/text'

interface WordsProps {
  edge: Edge
  realignment: Realignment
}

const VERY_LONG_BYTES = 2 ** 14

function cutSentence({ cut, character: cutCharacter = '' }: Realignment, hasDelimiter: boolean): string {
  const character = visible(cutCharacter)
  switch (cut) {
    case 'lineStart':
      return hasDelimiter ? t`A record starts exactly on the edge.` : t`A line starts exactly on the edge.`
    case 'insideLine':
      return hasDelimiter ? t`The edge falls inside a record.` : t`The edge falls inside a line.`
    case 'beforeLineEnd':
      return hasDelimiter
        ? t`The edge falls just before the delimiter that closes a record.`
        : t`The edge falls just before the line end that closes a line.`
    case 'insideCrLf':
      return t`The edge falls between the CR and the LF of one line end.`
    case 'insideDelimiter':
      return t`The edge falls inside a delimiter.`
    case 'insideCharacter':
      return hasDelimiter
        ? t`The edge falls inside a record, in the middle of the character “${character}”.`
        : t`The edge falls inside a line, in the middle of the character “${character}”.`
  }
}

/** What the readers on the two sides of the edge do. */
function Readers({ edge, realignment: { cut, earlier, later } }: WordsProps): ReactNode {
  const discarded = later.from - edge.offset
  const after = <PartitionTag partition={edge.partition} />
  if (!earlier)
    return (
      <Trans>
        No earlier split reads a line; {after} discards <Plural value={discarded} one="# byte" other="# bytes" />.
      </Trans>
    )
  const before = <PartitionTag partition={edge.earlierPartition!} capital />
  const past = earlier.to - edge.offset
  if (earlier.to !== later.from) {
    const stop = formatCount(earlier.to)
    return past > 0 ? (
      <Trans>
        {before} reads <Plural value={past} one="# byte" other="# bytes" /> past the edge; {after} discards{' '}
        <Plural value={discarded} one="# byte" other="# bytes" />.
      </Trans>
    ) : (
      <Trans>
        {before} stops at byte {stop}; {after} discards <Plural value={discarded} one="# byte" other="# bytes" />.
      </Trans>
    )
  }
  if (earlier.split !== edge.split - 1)
    return (
      <Trans>
        {before}, whose split ends further back, reads <Plural value={past} one="# byte" other="# bytes" /> past this
        edge; {after} discards <Plural value={past} one="that byte" other="the same # bytes" />.
      </Trans>
    )
  if (cut === 'lineStart')
    return (
      <Trans>
        {before} reads <Plural value={past} one="# byte" other="# bytes" /> past its end to take it; {after} discards{' '}
        <Plural value={past} one="that byte" other="the same # bytes" />.
      </Trans>
    )
  if (cut === 'insideCharacter')
    return (
      <Trans>
        {before} reads <Plural value={past} one="# byte" other="# bytes" /> past its end to finish the line; {after}{' '}
        discards <Plural value={past} one="that byte" other="the same # bytes" />.
      </Trans>
    )
  return (
    <Trans>
      {before} reads <Plural value={past} one="# byte" other="# bytes" /> past its end to finish it; {after} discards{' '}
      <Plural value={past} one="that byte" other="the same # bytes" />.
    </Trans>
  )
}

function outcomeSentences({ edge, realignment: { later, dropped } }: WordsProps): string[] {
  const sentences: string[] = []
  const { splitLength } = edge
  const size = formatSize(later.from - edge.offset)
  if (later.from - edge.offset >= VERY_LONG_BYTES) sentences.push(t`That is a very long line: it runs on for ${size}.`)
  if (later.to === later.from)
    sentences.push(
      edge.hasDelimiter || dropped.length > 0
        ? t`That takes it past all of its split of ${plural(splitLength, { one: '# byte', other: '# bytes' })}, so that split yields no records.`
        : t`No line starts after the edge in its split of ${plural(splitLength, { one: '# byte', other: '# bytes' })}, so that split yields no records.`,
    )
  return sentences
}

function overlapSentence(from: number, to: number): string {
  const [first, last] = [from, to - 1].map(formatCount)
  return first === last
    ? t`Both read byte ${first}, so Spark can repeat, alter or invent a record here.`
    : t`Both read bytes ${first} to ${last}, so Spark can repeat, alter or invent a record here.`
}

function gapSentence(from: number, to: number): string {
  const [first, last] = [from, to - 1].map(formatCount)
  return first === last
    ? t`Neither reads byte ${first}, so Spark loses what is there.`
    : t`Neither reads bytes ${first} to ${last}, so Spark loses what is there.`
}

function damageSentences({ edge, realignment: { earlier, later, dropped } }: WordsProps): string[] {
  const sentences: string[] = []
  if (earlier && later.to > later.from) {
    if (earlier.to > later.from) sentences.push(overlapSentence(later.from, Math.min(earlier.to, later.to)))
    if (earlier.to < later.from) sentences.push(gapSentence(earlier.to, later.from))
  }
  if (dropped.some(({ start, end }) => start <= edge.offset && edge.offset < end))
    sentences.push(t`The line at the edge reaches the maximum line length, and is dropped.`)
  return sentences
}

function backgroundSentences({ edge, realignment: { earlier } }: WordsProps): string[] {
  const sentences = [
    edge.hasDelimiter
      ? t`A reader cannot know what came before its start, so it always discards up to the first delimiter.`
      : t`A reader cannot know what came before its start, so it always discards up to the first line end.`,
  ]
  if (edge.earlierPartition === edge.partition)
    sentences.push(t`Both splits are in one partition, but each has its own reader.`)
  const blockOf = (byte: number): number => Math.floor(byte / edge.blockSize)
  if (edge.isOnHdfs && earlier && blockOf(earlier.to - 1) > blockOf(edge.offset - 1)) {
    const block = formatCount(blockOf(earlier.to - 1))
    sentences.push(t`The read past the edge reaches into block ${block}, which may be on another host.`)
  }
  return sentences
}

export function EdgeWords(props: WordsProps): ReactNode {
  const { edge, realignment } = props
  const damage = damageSentences(props)
  return (
    <div>
      <p>
        {cutSentence(realignment, edge.hasDelimiter)}{' '}
        {realignment.isGivenUp && (
          <>{t`The line is too long, so the reader gives up on it just there, and takes the rest for a new line.`} </>
        )}
        <Readers {...props} /> {joinSentences(outcomeSentences(props))}
        {damage.length > 0 && <b className="edge-damage"> {joinSentences(damage)}</b>}
      </p>
      <p className="muted small">{joinSentences(backgroundSentences(props))}</p>
    </div>
  )
}
