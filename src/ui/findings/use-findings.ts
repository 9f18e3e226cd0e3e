import { useState } from 'react'
import { hasTinyContent, isTiny } from '../../core/explain/findings/cost'
import { countFindings } from '../../core/explain/findings/count'
import { mergeFindings } from '../../core/explain/findings/merge'
import type { Effort } from '../../core/formats/content-check'
import type { Finding } from '../../core/model/finding'
import { isUncountable, useResults } from '../../state/queries/results'
import { useQuery } from '../../state/queries/use-query'
import { useShareDamage } from '../../state/view/damage-marks'
import type { ContentAnswer } from '../../worker/queries/findings'
import type { Overview } from '../../worker/queries/plan'

/** How far the checks of the content have come, and how to let them read on. */
export interface ContentChecks extends Partial<ContentAnswer> {
  effort: Effort
  setUnbounded(isUnbounded: boolean): void
}

const AT_REST = { priority: 'rest' } as const
const AT_EACH_STEP = { priority: 'step' } as const

/** The content is checked after it is counted, unless it is tiny. */
function useContentChecks({ setup, totalSize, fileCount, tally }: Overview): ContentChecks {
  const counting = useResults((results) => results.counting)
  const input = [setup.read.path, fileCount, totalSize].join()
  const [unboundedInput, setUnboundedInput] = useState<string>()
  const isQuick = hasTinyContent(totalSize, tally.compressed)
  const mayRead = counting === 'done' || (isQuick && counting === 'running')
  const effort: Effort = !mayRead ? 'none' : unboundedInput === input ? 'all' : 'bounded'
  const asked = tally.withBytes > 0 && !isUncountable(counting) ? effort : undefined
  const { progress, answer } = useQuery('findings.content', asked, isQuick ? AT_EACH_STEP : AT_REST)
  const found = progress ?? answer

  const counts = found?.findings.flatMap(({ code, values }) => (code === 'damagedRecords' ? values.count : [])) ?? []
  useShareDamage(counts.length > 0 ? [found?.damage?.listId, ...counts].join() : undefined)
  return { ...found, effort, setUnbounded: (isUnbounded) => setUnboundedInput(isUnbounded ? input : undefined) }
}

/** Each group is a question of its own, so that a slow one holds up no other. */
export function useFindings(overview: Overview): { findings: Finding[]; content: ContentChecks } {
  const { totalSize, fileCount, tally } = overview
  const content = useContentChecks(overview)
  const codecs = useQuery('findings.codecs', null, AT_REST).answer?.findings
  // Most counts have neither of these, and their progress then renders nothing here.
  const count = useResults(({ count }) => (count?.giantLine || count?.expandedBytes ? count : undefined))
  const isFinal = useResults(({ counting }) => counting === 'done') && !!codecs
  const findings = mergeFindings({
    plan: overview.findings,
    count: count && countFindings(count, tally.compressed, isFinal),
    emptiness: useQuery('findings.emptiness', null, isTiny(totalSize) ? AT_EACH_STEP : AT_REST).answer?.findings,
    sizes: useQuery('findings.sizes', null, AT_REST).answer?.findings,
    content: content.findings,
    codecs,
    checksums: useQuery('findings.checksums', null, AT_REST).answer?.findings,
    listing: useQuery('findings.listing', null, AT_REST).answer?.findings,
    imports: useQuery('findings.imports', tally.withBytes < fileCount ? null : undefined, AT_REST).answer?.findings,
  })
  return { findings, content }
}
