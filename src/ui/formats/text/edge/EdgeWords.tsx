import type { ReactNode } from 'react'
import type { Cut, Realignment } from '../../../../core/formats/text/edge'
import { formatCount, formatSize, plural } from '../../../../core/model/sizes'
import type { Edge } from '../../../../worker/queries/edge'
import { PartitionTag } from '../../../shared/PartitionTag'
import { visible } from '../../../shared/text'

interface WordsProps {
  edge: Edge
  realignment: Realignment
}

const VERY_LONG_BYTES = 2 ** 14

const OPENINGS: Record<Cut, (line: string, character: string) => string> = {
  lineStart: (line) => `A ${line} starts exactly on the edge.`,
  insideLine: (line) => `The edge falls inside a ${line}.`,
  beforeLineEnd: (line) =>
    `The edge falls just before the ${line === 'line' ? 'line end' : 'delimiter'} that closes a ${line}.`,
  insideCrLf: () => 'The edge falls between the CR and the LF of one line end.',
  insideDelimiter: () => 'The edge falls inside a delimiter.',
  insideCharacter: (line, character) =>
    `The edge falls inside a ${line}, in the middle of the character “${visible(character)}”.`,
}

function Readers({ edge, realignment: { cut, earlier, later } }: WordsProps): ReactNode {
  const discarded = plural(later.from - edge.offset, 'byte')
  const after = <PartitionTag partition={edge.partition} />
  if (!earlier)
    return (
      <>
        No reader before it has a line; {after} discards {discarded}.
      </>
    )
  const before = <PartitionTag partition={edge.earlierPartition!} capital />
  const past = plural(earlier.to - edge.offset, 'byte')
  const isNeighbour = earlier.split === edge.split - 1
  if (earlier.to !== later.from) {
    const stops = earlier.to > edge.offset ? `reads ${past} past the edge` : `stops at byte ${formatCount(earlier.to)}`
    return (
      <>
        {before} {stops}; {after} discards {discarded}.
      </>
    )
  }
  const purpose = cut === 'lineStart' ? 'to take it' : cut === 'insideCharacter' ? 'to finish the line' : 'to finish it'
  const reads = isNeighbour
    ? ` reads ${past} past its end ${purpose}`
    : `, further back, reads on through it for ${past} more`
  const same = later.from - edge.offset === 1 ? 'that byte' : `the same ${discarded}`
  return (
    <>
      {before}
      {reads}; {after} discards {same}.
    </>
  )
}

function Outcome({ edge, realignment: { earlier, later, dropped } }: WordsProps): ReactNode {
  const range = (from: number, to: number): string =>
    to - from === 1 ? `byte ${formatCount(from)}` : `bytes ${formatCount(from)} to ${formatCount(to - 1)}`
  const isEmpty = later.to === later.from
  const damage = [
    earlier &&
      !isEmpty &&
      earlier.to > later.from &&
      `Both read ${range(later.from, Math.min(earlier.to, later.to))}, so Spark can repeat, alter or invent a record here.`,
    earlier &&
      !isEmpty &&
      earlier.to < later.from &&
      `Neither reads ${range(earlier.to, later.from)}, so Spark loses what is there.`,
    dropped.some(({ start, end }) => start <= edge.offset && edge.offset < end) &&
      'The line at the edge reaches the maximum line length, and is dropped.',
  ]
  const empty =
    edge.hasDelimiter || dropped.length > 0 ? 'That takes it past all of' : 'No line starts after the edge in'
  return (
    <>
      {later.from - edge.offset >= VERY_LONG_BYTES &&
        ` That is a very long line: it runs on for ${formatSize(later.from - edge.offset)}.`}
      {isEmpty && ` ${empty} its split of ${plural(edge.splitLength, 'byte')}, so that split yields no records.`}
      {damage.some(Boolean) && <b className="edge-damage"> {damage.filter(Boolean).join(' ')}</b>}
    </>
  )
}

export function EdgeWords({ edge, realignment }: WordsProps): ReactNode {
  const { cut, isGivenUp, character = '', earlier } = realignment
  const line = edge.hasDelimiter ? 'record' : 'line'
  const blockOf = (byte: number): number => Math.floor(byte / edge.blockSize)
  const lastBlock = earlier ? blockOf(earlier.to - 1) : 0
  return (
    <div>
      <p>
        {OPENINGS[cut](line, character)}
        {isGivenUp &&
          ' It is too long, so the reader gives up on it just there, and takes its tail for a new one.'}{' '}
        <Readers edge={edge} realignment={realignment} />
        <Outcome edge={edge} realignment={realignment} />
      </p>
      <p className="muted small">
        A reader cannot know what came before its start, so it always discards up to the first{' '}
        {edge.hasDelimiter ? 'delimiter' : 'line end'}.
        {edge.earlierPartition === edge.partition && ' Both splits are in one partition, but each has its own reader.'}
        {edge.isOnHdfs &&
          lastBlock > blockOf(edge.offset - 1) &&
          ` Reading on reaches into block ${formatCount(lastBlock)}, perhaps on another host.`}
      </p>
    </div>
  )
}
