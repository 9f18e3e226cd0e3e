import type { ReactNode } from 'react'
import type { EmptyPartition, Emptiness } from '../../core/formats/emptiness'
import { partName } from '../../core/output/names'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import { showByte, showSplit } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { setRead } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { showTab } from '../../state/view/view'
import type { Skew } from '../../worker/queries/findings'
import type { Overview } from '../../worker/queries/plan'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'

const MANY_FILES = 20
const SMALL_FILE_BYTES = 8 * 2 ** 20

const show = (split: number): { label: string; run(): unknown } => ({
  label: 'Show',
  run: () => showSplit(split, { zoom: true, tab: 'splits' }),
})

const CAUSES: Record<EmptyPartition['cause'], (length: string) => string> = {
  emptyFile: () => 'Its file is empty',
  noLineStart: (length) => `No line starts after the first of its ${length}`,
  noBlock: (length) => `It gets no bzip2 block with a line of its own in its ${length}`,
  noRecord: (length) => `Its ${length} yield no record`,
}

function Empty({ found: { first, count, checked, partitionCount } }: { found: Emptiness }): ReactNode {
  if (!first) return null
  const among = checked < partitionCount ? ` of the ${formatCount(checked)} checked` : ''
  return (
    <Finding
      title={
        count > 1
          ? `${formatCount(count)} partitions${among} are empty.`
          : `Partition ${formatCount(first.partition)} is empty.`
      }
      actions={[show(first.split)]}
    >
      {count > 1 && `The first is partition ${formatCount(first.partition)}. `}
      {CAUSES[first.cause](plural(first.length, 'byte'))}, so{' '}
      <span className="unbroken">{partName(first.partition)}</span> will be an empty file.
    </Finding>
  )
}

function Skewed({ skew, swollen }: { skew?: Skew } & Pick<Emptiness, 'swollen'>): ReactNode {
  if (swollen) {
    return (
      <Finding tone="warning" title="The partitions are skewed." actions={[show(swollen.split)]}>
        Partition {formatCount(swollen.partition)} reads {formatSize(swollen.ownedBytes)} for a split of{' '}
        {formatSize(swollen.length)}, because a line is never divided.
      </Finding>
    )
  }
  if (!skew) return null
  const { largest, medianOfOthers, file } = skew
  return (
    <Finding tone="warning" title="The partitions are skewed." actions={[show(largest.split)]}>
      Partition {formatCount(largest.partition)} has {formatSize(largest.bytes)}, against a median of{' '}
      {formatSize(medianOfOthers)} for the rest, so the stage waits for it.{' '}
      {file && (
        <>
          It reads <bdi>{visible(file.name)}</bdi>
          {file.splittable ? '. ' : ', which cannot be split. '}
        </>
      )}
      {file?.splittable === false ? 'Call repartition after reading.' : 'Smaller partitions would even that out.'}
    </Finding>
  )
}

function SmallFiles({
  overview: { fileCount, partitionCount, splitCount },
  medianSize,
}: {
  overview: Overview
  medianSize: number
}): ReactNode {
  const isPacked = partitionCount < splitCount
  if (fileCount < MANY_FILES || medianSize >= SMALL_FILE_BYTES || isPacked || partitionCount < fileCount / 2)
    return null
  const actions = [
    { label: 'Show the files', run: () => showTab('paths') },
    { label: 'Try spark.read.text', run: () => setRead({ api: 'dataFrame' }) },
  ]
  return (
    <Finding tone="warning" title="Many small files." actions={actions}>
      The median of these {formatCount(fileCount)} is {formatSize(medianSize)}. A split never spans two files, so each
      costs a task, and no minSize joins them. Use coalesce, or a reader that packs files.
    </Finding>
  )
}

export function PlanFindings({ overview }: { overview: Overview }): ReactNode {
  const shape = useQuery('findings.shape', null, { priority: 'rest' }).answer
  const emptiness = useQuery('findings.emptiness', null, {
    priority: overview.totalSize > 2 ** 16 ? 'rest' : 'step',
  }).answer
  const giantLine = useResults((results) => results.count?.giantLine)
  return (
    <>
      {giantLine && (
        <Finding
          tone="danger"
          title="A line of 2 GiB or more."
          actions={[{ label: 'Show', run: () => showByte(giantLine, 'splits') }]}
        >
          No Java array can hold it, so the task that reads it fails. The counts here take it as one record.
        </Finding>
      )}
      {emptiness && <Empty found={emptiness} />}
      <Skewed skew={shape?.skew} swollen={emptiness?.swollen} />
      {shape && overview.reasons.api !== 'dataFrame' && (
        <SmallFiles overview={overview} medianSize={shape.medianFileSize} />
      )}
    </>
  )
}
