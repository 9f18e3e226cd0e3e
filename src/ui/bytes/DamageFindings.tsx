import { ChevronLeft, ChevronRight } from 'lucide-react'
import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react'
import type { DamageKind } from '../../core/formats/text/content/comparison'
import type { Quote } from '../../core/formats/text/content/quote'
import { escapeText } from '../../core/model/escapes'
import type { Setup } from '../../core/model/scenario'
import { Conf } from '../../core/model/settings/conf'
import { MAX_LINE_LENGTH } from '../../core/model/settings/rows/reading'
import { formatCount, plural } from '../../core/model/sizes'
import { setSetting } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import type { DamageReport, Example } from '../../worker/bytes/damage-report'
import { FailureText } from '../shared/FailureText'
import { Finding } from '../shared/Finding'
import { PartitionTag } from '../shared/PartitionTag'
import { visible } from '../shared/text'
import { followSpot, showRecords } from '../../state/view/bytes-view'
import { useShareDamage } from '../../state/view/damage-marks'
import './damage.css'
import { Covered, Where, showing } from './finding-parts'

const TITLES: Record<DamageKind, (count: number) => string> = {
  lost: (count) => `Spark loses ${plural(count, 'record')}.`,
  repeated: (count) => `Spark repeats ${plural(count, 'record')}.`,
  altered: (count) => `Spark alters ${plural(count, 'record')}.`,
  invented: (count) => `Spark invents ${plural(count, 'record')}.`,
  dropped: (count) => `Spark drops ${plural(count, 'long line')}.`,
}

const spelt = (text: string): string => visible(escapeText(text))

function Quoted({ quote, otherwise }: { quote?: Quote; otherwise: string }): ReactNode {
  if (!quote?.length) return quote ? 'an empty record' : otherwise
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

function Story({ example: { kind: harm, expected, given, owners, isHeld } }: { example: Example }): ReactNode {
  const line = <Quoted quote={expected} otherwise="a line" />
  const [first, second] = owners.map(({ partition }, nth) => <PartitionTag key={nth} partition={partition} />)
  const record = <Quoted quote={given} otherwise="a record" />
  switch (harm) {
    case 'repeated':
      return (
        <>
          {line} comes out of {first} and again of {second}
        </>
      )
    case 'altered':
      return (
        <>
          {first} gives {record} in place of {line}
        </>
      )
    case 'invented':
      return (
        <>
          {first} gives {record}, an extra one made from {line}
        </>
      )
    case 'lost':
      return isHeld ? <>{line} is joined to the record before it</> : <>no partition gives {line}</>
    case 'dropped':
      return <>{line} reaches the maximum line length</>
  }
}

const REMEDIES = {
  maximum: 'Remove the maximum line length, and filter by length after reading.',
  delimiter:
    'Write the data with a delimiter whose first byte occurs only once in it, or read it with wholeTextFiles and split the text yourself.',
}

interface HarmFindingProps {
  report: DamageReport
  kind: DamageReport['kinds'][number]
  cause?: keyof typeof REMEDIES
  canUnset: boolean
}

/** The records that came to one kind of harm, one at a time. */
function HarmFinding({ report, kind: { count, first }, cause, canUnset }: HarmFindingProps): ReactNode {
  const { kind: harm } = first
  const { listId } = report
  const [chosen, setChosen] = useState<{ listId: number; nth: number }>()
  const nth = chosen?.listId === listId ? chosen.nth : undefined
  const { answer, failure } = useQuery('bytes.damaged', nth === undefined ? undefined : { listId, kind: harm, nth })
  const example = (answer?.listId === listId && nth !== 0 && answer) || first
  const { files } = example

  // The other views follow a press of Next or Previous, but not a change of the scenario.
  const followed = useRef(chosen)
  useEffect(() => {
    if (example.nth !== nth || followed.current === chosen) return
    followed.current = chosen
    followSpot(example, files[example.file].isCompressed, example.owners.at(-1)?.split)
  })

  function move(by: 1 | -1): void {
    const to = (nth ?? 0) + by
    if (to >= 0 && to < count) setChosen({ listId, nth: to })
  }

  const owners = example.owners.filter(({ partition }, at, all) => partition !== all[at - 1]?.partition)
  const actions = [
    showing(example, files),
    ...owners.map((owner) => ({
      label: `Open partition ${formatCount(owner.partition)}`,
      run: () => showRecords(owner),
    })),
    cause === 'maximum' &&
      canUnset && { label: 'Remove the maximum', run: () => setSetting(MAX_LINE_LENGTH, undefined) },
  ]
  return (
    <Finding tone="danger" title={TITLES[harm](count)} actions={actions}>
      {count > 1 && (
        <div className="damage-pager row">
          <button type="button" className="button" aria-disabled={!nth} onClick={() => move(-1)}>
            <ChevronLeft aria-hidden /> Previous
          </button>
          <button type="button" className="button" aria-disabled={nth === count - 1} onClick={() => move(1)}>
            Next <ChevronRight aria-hidden />
          </button>
          <span className="muted">
            {formatCount((nth ?? 0) + 1)} of {formatCount(count)}
          </span>
        </div>
      )}
      {failure && <FailureText failure={failure} />}
      <span className="damage-story" aria-live="polite" aria-busy={example.nth !== (nth ?? 0)}>
        {count === 1 ? 'It' : example.nth === 0 ? 'The first' : `Number ${formatCount(example.nth + 1)}`} is{' '}
        <Where spot={example} files={files} />: <Story example={example} />.
      </span>{' '}
      {cause && `${REMEDIES[cause]} `}
      <Covered report={report} />
    </Finding>
  )
}

/** Records set against the file read in one piece. Each remedy is given once. */
export function DamageFindings({ report, setup }: { report: DamageReport; setup: Setup }): ReactNode {
  const { kinds, hasRiskyDelimiter } = report
  useShareDamage(report)
  if (kinds.length === 0) {
    return (
      report.isDone &&
      report.checkedBytes > 0 &&
      hasRiskyDelimiter && (
        <Finding title="This delimiter can damage records.">
          With these splits it does not, but with others it may, because its first byte occurs in it again.{' '}
          <Covered report={report} />
        </Finding>
      )
    )
  }
  const ordered = Object.keys(TITLES).flatMap((harm) => kinds.filter(({ first }) => first.kind === harm))
  const canUnset = new Conf(setup).text(MAX_LINE_LENGTH) !== undefined
  const causes = ordered.map(({ first }) => (hasRiskyDelimiter && first.kind !== 'dropped' ? 'delimiter' : 'maximum'))
  return ordered.map((kind, nth) => (
    <HarmFinding
      key={kind.first.kind}
      report={report}
      kind={kind}
      cause={causes.indexOf(causes[nth]) === nth ? causes[nth] : undefined}
      canUnset={canUnset}
    />
  ))
}
