import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Step } from '../../core/model/scenario'
import { formatCount } from '../../core/model/sizes'
import type { Uncertainty } from '../../core/output/write/summary'
import { useFreshness } from '../../state/queries/freshness'
import { useScenario } from '../../state/scenario/scenario'
import { joinSentences } from '../../wording/joins'
import { filesText, foldersText, tasksText } from './count-words'
import type { Planned } from './flow'

function ruleText({ call, folders }: Planned): string {
  if (call === 'saveAsTextFile') return t`saveAsTextFile writes one part file for each task, even an empty one.`
  return folders
    ? t`Each task writes one file in every folder for which it has rows.`
    : t`Each task that has rows writes one file, and task 0 writes one even without rows.`
}

function factorsText(planned: Planned): string {
  const tasks = tasksText(planned.tasks)
  if (!planned.folders) return tasks
  const folders = foldersText(planned.folders)
  // Not where a task has rows for only some folders, for the product would mislead.
  const isProduct = planned.files.max === planned.tasks.max * planned.folders.max
  return isProduct ? `${tasks} × ${folders}` : `${tasks}, ${folders}`
}

function stepTexts({ flow: { stages } }: Planned, steps: Step[] = []): string[] {
  const step = steps.at(stages.findLast(({ isShuffle }) => isShuffle)?.step ?? steps.length)
  const isByValue = step?.op === 'repartition' && !!step.columns?.length
  const shuffle = stages.findIndex(({ isShuffle }) => isShuffle)
  const [read, readers] = [stages[0], stages.at(shuffle < 0 ? -1 : shuffle - 1)!]
  const partitions = formatCount(read.taskCount)
  const narrowed = plural(readers.taskCount, {
    one: `A coalesce does not shuffle, so it also narrows the read: # task reads all ${partitions} partitions.`,
    other: `A coalesce does not shuffle, so it also narrows the read: # tasks read all ${partitions} partitions.`,
  })
  return [
    ...(readers.taskCount < read.taskCount ? [narrowed] : []),
    ...(shuffle < 0 ? [] : [t`A repartition shuffles: every row is written to disk and fetched by a new task.`]),
    ...(isByValue ? [t`Rows with the same values in its columns go to the same task.`] : []),
  ]
}

const uncertaintyTexts = (): Record<Uncertainty, string> => ({
  noBytes: t`Some files are known by size only, so a task may find no row in its part of them.`,
  notCounted: t`The rows have not all been counted.`,
  filteredRows: t`The filter tests a column inside the files, so a task may be left without rows.`,
  dataColumn: t`Only the rows can tell which values each task holds. Sorted data gives the fewest files, and mixed data the most.`,
  hashedDataColumn: t`Only the values can tell to which task each of them is hashed.`,
  roundRobin: t`Which rows a repartition sends to which task depends on the rows themselves.`,
  adaptive: t`Adaptive execution joins partitions by their compressed size, which is known only when the job runs.`,
  tiedHosts: t`Several hosts hold equally much of a partition, and which of them a coalesce follows can differ.`,
  coalesceAfterShuffle: t`A coalesce after a shuffle follows the hosts on which the tasks ran.`,
})

export function WhyFiles({ planned }: { planned: Planned }): ReactNode {
  const steps = useScenario(({ setup }) => setup.steps)
  const { uncertainties, maxRecordsPerFile } = planned
  const files = filesText(planned.files)
  return (
    <section className="stack" aria-labelledby="why-title" {...useFreshness()}>
      <h2 id="why-title" className="eyebrow">{t`Why ${files}?`}</h2>
      <p>
        {ruleText(planned)}{' '}
        {!!maxRecordsPerFile &&
          plural(maxRecordsPerFile, {
            one: 'A task starts another file after # row.',
            other: 'A task starts another file after # rows.',
          })}
      </p>
      <div className="formula">
        <div>{factorsText(planned)}</div>
        <div>
          → <b>{files}</b>
        </div>
      </div>
      {stepTexts(planned, steps).map((text) => (
        <p key={text}>{text}</p>
      ))}
      {uncertainties.length > 0 && (
        <p className="muted">
          <b>{t`The count is a range.`}</b> {joinSentences(uncertainties.map((each) => uncertaintyTexts()[each]))}
        </p>
      )}
    </section>
  )
}
