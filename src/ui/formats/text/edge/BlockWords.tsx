import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Seam } from '../../../../core/formats/text/bzip2-seam'
import type { Cut } from '../../../../core/formats/text/edge'
import { formatSize } from '../../../../core/model/sizes'
import type { Bzip2Edge, EdgeBlock } from '../../../../worker/codecs/edge'
import { PartitionTag } from '../../../shared/PartitionTag'

function BlockBefore({ edge: { offset, before, after } }: { edge: Bzip2Edge }): ReactNode {
  if (!before || after?.start === offset) return null
  const owner = <PartitionTag partition={before.partition} />
  if (offset <= before.start) return <Trans>The block after the file’s header always goes to {owner}.</Trans>
  return <Trans>The edge falls inside a bzip2 block, and {owner} reads all of that block.</Trans>
}

function BlockAfter({ edge }: { edge: Bzip2Edge }): ReactNode {
  const { offset, split, after } = edge
  const partition = <PartitionTag partition={edge.partition} />
  if (!after) return <Trans>No block starts after the edge, so the split of {partition} yields no records.</Trans>
  if (after.start === offset)
    return <Trans>A block’s marker starts in the first byte after the edge, so {partition} gets that block.</Trans>
  const distance = formatSize(after.start - offset)
  if (after.split === split)
    return (
      <Trans>
        The next block’s marker is {distance} after the edge, and {partition} starts there.
      </Trans>
    )
  const owner = <PartitionTag partition={after.partition} />
  return (
    <>
      <Trans>
        The next block’s marker is {distance} after the edge and beyond the split of {partition}, so that split yields
        no records.
      </Trans>{' '}
      {after.partition === edge.partition ? (
        t`That block goes to a later split of the same partition.`
      ) : (
        <Trans>That block goes to {owner}.</Trans>
      )}
    </>
  )
}

/** Which split gets which block. */
export function MarkerWords({ edge }: { edge: Bzip2Edge }): ReactNode {
  return (
    <p>
      <BlockBefore edge={edge} /> <BlockAfter edge={edge} />
    </p>
  )
}

function cutSentence(cut: Cut, hasDelimiter: boolean): string {
  switch (cut) {
    case 'lineStart':
      return hasDelimiter
        ? t`Once expanded, a record starts exactly where the blocks meet.`
        : t`Once expanded, a line starts exactly where the blocks meet.`
    case 'insideLine':
      return hasDelimiter
        ? t`Once expanded, the blocks meet inside a record.`
        : t`Once expanded, the blocks meet inside a line.`
    case 'beforeLineEnd':
      return hasDelimiter
        ? t`Once expanded, the blocks meet just before the delimiter that closes a record.`
        : t`Once expanded, the blocks meet just before the line end that closes a line.`
    case 'insideCrLf':
      return t`Once expanded, the blocks meet between the CR and the LF of one line end.`
    case 'insideDelimiter':
      return t`Once expanded, the blocks meet inside a delimiter.`
    case 'insideCharacter':
      return hasDelimiter
        ? t`Once expanded, the blocks meet inside a record, in the middle of a character.`
        : t`Once expanded, the blocks meet inside a line, in the middle of a character.`
  }
}

interface SeamProps {
  seam: Seam
  before: EdgeBlock
  after: EdgeBlock
  hasDelimiter: boolean
}

function Readers({ seam: { at, earlier, later }, hasDelimiter, ...blocks }: SeamProps): ReactNode {
  const before = <PartitionTag partition={blocks.before.partition} capital />
  const after = <PartitionTag partition={blocks.after.partition} />
  const discarded = later.from - at
  if (!earlier)
    return hasDelimiter ? (
      <Trans>
        The record before began further back, and stays with the reader that began it; {after} discards{' '}
        <Plural value={discarded} one="# byte" other="# bytes" />.
      </Trans>
    ) : (
      <Trans>
        The line before began further back, and stays with the reader that began it; {after} discards{' '}
        <Plural value={discarded} one="# byte" other="# bytes" />.
      </Trans>
    )
  const past = earlier.to - at
  if (past <= 0)
    return (
      <Trans>
        {before} stops at the end of its block; {after} discards{' '}
        <Plural value={discarded} one="# byte" other="# bytes" />.
      </Trans>
    )
  return past === discarded ? (
    <Trans>
      {before} expands the next block too, and reads <Plural value={past} one="# byte" other="# bytes" /> past its own;{' '}
      {after} discards <Plural value={past} one="that byte" other="the same # bytes" />.
    </Trans>
  ) : (
    <Trans>
      {before} expands the next block too, and reads <Plural value={past} one="# byte" other="# bytes" /> past its own;{' '}
      {after} discards <Plural value={discarded} one="# byte" other="# bytes" />.
    </Trans>
  )
}

function damageSentence({ earlier, later }: Seam): string | undefined {
  if (!earlier || later.to === later.from || earlier.to === later.from) return undefined
  const [shared, unread] = [Math.min(earlier.to, later.to) - later.from, later.from - earlier.to]
  return shared > 0
    ? t`Both read the next ${plural(shared, { one: '# byte', other: '# bytes' })}, so Spark repeats or alters a record here.`
    : t`Neither reads the ${plural(unread, { one: '# byte', other: '# bytes' })} in between, so Spark loses what is there.`
}

/** How the two readers share the line where their blocks meet. */
export function SeamWords(props: SeamProps): ReactNode {
  const { seam, hasDelimiter } = props
  const damage = damageSentence(seam)
  return (
    <p>
      {cutSentence(seam.cut, hasDelimiter)} <Readers {...props} />{' '}
      {seam.later.to === seam.later.from && t`That leaves its split no record of its own.`}
      {damage && <b className="edge-damage">{damage}</b>}
    </p>
  )
}
