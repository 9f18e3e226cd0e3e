import type { ReactNode } from 'react'
import type { Seam } from '../../../../core/formats/text/bzip2-seam'
import type { Cut } from '../../../../core/formats/text/edge'
import { formatSize, plural } from '../../../../core/model/sizes'
import type { Bzip2Edge, EdgeBlock } from '../../../../worker/codecs/edge'
import { PartitionTag } from '../../../shared/PartitionTag'

function Before({ edge: { offset, before, after } }: { edge: Bzip2Edge }): ReactNode {
  if (!before || after?.start === offset) return null
  const owner = <PartitionTag partition={before.partition} />
  if (offset <= before.start) return <>The block after the file’s header always goes to {owner}. </>
  return <>The edge falls inside a bzip2 block, and {owner} reads all of that block. </>
}

/** Which split gets which block. */
export function MarkerWords({ edge }: { edge: Bzip2Edge }): ReactNode {
  const { offset, split, partition, after } = edge
  const own = <PartitionTag partition={partition} />
  function next(): ReactNode {
    if (!after) return <>No block starts after the edge, so the split of {own} yields no records.</>
    if (after.start === offset)
      return <>A block’s marker starts in the very byte of the edge, so {own} gets that block.</>
    const found = `The next marker is ${formatSize(after.start - offset)} on`
    if (after.split === split)
      return (
        <>
          {found}, and {own} starts there.
        </>
      )
    return (
      <>
        {found}, beyond the split of {own}, which so yields no records. That block goes to{' '}
        {after.partition === partition ? (
          'a later split of the same partition'
        ) : (
          <PartitionTag partition={after.partition} />
        )}
        .
      </>
    )
  }
  return (
    <p>
      <Before edge={edge} />
      {next()}
    </p>
  )
}

const MEETINGS: Record<Cut, (line: string) => string> = {
  lineStart: (line) => `a ${line} starts exactly where the blocks meet`,
  insideLine: (line) => `the blocks meet inside a ${line}`,
  beforeLineEnd: (line) => `the blocks meet just before the ${line === 'line' ? 'line end' : 'delimiter'} of a ${line}`,
  insideCrLf: () => 'the blocks meet between the CR and the LF of one line end',
  insideDelimiter: () => 'the blocks meet inside a delimiter',
  insideCharacter: (line) => `the blocks meet inside a ${line}, in the middle of a character`,
}

interface SeamProps {
  seam: Seam
  before: EdgeBlock
  after: EdgeBlock
  hasDelimiter: boolean
}

/** How the two readers share the line where their blocks meet. */
export function SeamWords({ seam: { at, cut, earlier, later }, before, after, hasDelimiter }: SeamProps): ReactNode {
  const line = hasDelimiter ? 'record' : 'line'
  const isEmpty = later.to === later.from
  const isSame = earlier?.to === later.from
  const reader = <PartitionTag partition={before.partition} capital />
  const discarded =
    later.from - at === 1 && isSame ? 'that byte' : `${isSame ? 'the same ' : ''}${plural(later.from - at, 'byte')}`
  return (
    <p>
      Once expanded, {MEETINGS[cut](line)}.{' '}
      {!earlier ? (
        `The ${line} before began further back, and stays with the reader that began it`
      ) : earlier.to > at ? (
        <>
          {reader} expands the next block too, and reads {plural(earlier.to - at, 'byte')} past its own
        </>
      ) : (
        <>{reader} stops at the end of its block</>
      )}
      ; <PartitionTag partition={after.partition} /> discards {discarded}
      {isEmpty && `, which leaves its split no ${line} of its own`}.
      {earlier && !isEmpty && !isSame && (
        <b className="edge-damage">
          {' '}
          {earlier.to > later.from
            ? `Both read the next ${plural(Math.min(earlier.to, later.to) - later.from, 'byte')}, so Spark repeats or alters a record here.`
            : `Neither reads the ${plural(later.from - earlier.to, 'byte')} in between, so Spark loses what is there.`}
        </b>
      )}
    </p>
  )
}
