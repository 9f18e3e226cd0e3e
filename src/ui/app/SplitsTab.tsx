import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { useComparison } from '../../state/app/comparison'
import { useResults } from '../../state/queries/results'
import { EdgeCard } from '../edge/EdgeCard'
import { MapCard } from '../map/MapCard'
import { PartitionsCard } from '../partitions/PartitionsCard'
import { allPrunedText } from '../readers/pruning'
import { viewOf } from '../readers/views'
import { Answers } from '../shared/Answers'
import { Boundary } from '../shared/Boundary'
import { Card } from '../shared/Card'
import { lazyPart } from '../shared/lazy-part'

const CompareCard = lazyPart(() => import('../advice/CompareCard'), 'CompareCard')

export function SplitsTab(): ReactNode {
  const overview = useResults((results) => results.overview)
  const isComparing = useComparison((comparison) => comparison.isOpen)
  if (!overview) return null
  const { Picture } = viewOf(overview.reasons.api)
  const { fileCount, totalSize } = overview
  return (
    <>
      <Boundary>{isComparing && <CompareCard />}</Boundary>
      {totalSize > 0 ? (
        <>
          <Answers>
            <MapCard overview={overview} />
          </Answers>
          <Boundary>{Picture && <Picture overview={overview} />}</Boundary>
          <Answers>
            <EdgeCard />
          </Answers>
        </>
      ) : (
        <Card title={t`Map`} className="empty-map">
          <p>
            {fileCount > 0
              ? plural(fileCount, {
                  one: 'The input is # empty file, so there are no bytes to draw.',
                  other: 'The input is # empty files, so there are no bytes to draw.',
                })
              : (allPrunedText(overview.reasons) ??
                t`The path holds no files that Spark reads, so there are no bytes to draw.`)}
          </p>
        </Card>
      )}
      <Answers>
        <PartitionsCard overview={overview} />
      </Answers>
    </>
  )
}
