import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { TaskCounts } from '../../../core/formats/columnar/task-rows'
import { formatCount } from '../../../core/model/sizes'
import { useQuery } from '../../../state/queries/use-query'
import { ModelBadge } from './Model'

function tasksText({ withRows, unknown, partitionCount }: TaskCounts): string {
  const total = formatCount(partitionCount)
  if (withRows === partitionCount) return partitionCount === 1 ? t`1 task has rows` : t`All ${total} tasks have rows`
  if (unknown > 0)
    return plural(withRows, {
      one: `At least # of ${total} tasks has rows`,
      other: `At least # of ${total} tasks have rows`,
    })
  if (withRows === 0) return t`No task has rows`
  return plural(withRows, { one: `# of ${total} tasks has rows`, other: `# of ${total} tasks have rows` })
}

/** Stands before the count of rows. It is shown only once the count has read the footers. */
export function TasksWithRows(): ReactNode {
  const { answer: tasks, isCurrent } = useQuery('groups.tasks', null)
  if (!tasks || tasks.unknown === tasks.partitionCount) return null
  return (
    <span className="tasks-with-rows" aria-busy={!isCurrent}>
      <b className={tasks.empty > 0 ? 'has-empty' : undefined}>{tasksText(tasks)}</b> {tasks.isModel && <ModelBadge />}
    </span>
  )
}
