import { plural, t } from '@lingui/core/macro'
import { useState, type ReactNode } from 'react'
import { formatCount, formatSize } from '../../core/model/sizes'
import { useQuery } from '../../state/queries/use-query'
import { RowScroller } from '../shared/RowScroller'
import { visible } from '../shared/text'
import { partName } from '../../core/output/names'

const SHOWN_FILES = 10
const ROW_PX = 28

function FileTable({ count, hasFolders }: { count: number; hasFolders: boolean }): ReactNode {
  const [chosen, setFirst] = useState(0)
  const first = Math.max(0, Math.min(chosen, count - SHOWN_FILES))
  const { answer: files = [] } = useQuery('writes.files', { first, count: SHOWN_FILES })
  return (
    <RowScroller
      label={t`Planned files`}
      rowCount={count}
      shownCount={SHOWN_FILES}
      rowPx={ROW_PX}
      headPx={ROW_PX}
      first={first}
      onScroll={setFirst}
    >
      <table className="table planned-files">
        <thead>
          <tr>
            {hasFolders && <th scope="col">{t`Folder`}</th>}
            <th scope="col">{t`File`}</th>
            <th scope="col" className="number">{t`Task`}</th>
            <th scope="col" className="number">{t`Rows`}</th>
            <th scope="col" className="number">{t`Estimated size`}</th>
          </tr>
        </thead>
        <tbody>
          {files.map(({ folder, task, nth, rows, bytes }, row) => (
            <tr key={row}>
              {hasFolders && (
                <td className={`mono ${files[row - 1]?.folder === folder ? 'muted' : ''}`} title={visible(folder)}>
                  {visible(folder)}/
                </td>
              )}
              <td className="mono">{partName(task) + (nth > 0 ? `-….c${String(nth).padStart(3, '0')}` : '')}</td>
              <td className="number">{formatCount(task)}</td>
              <td className="number">{rows === undefined ? t`not known` : formatCount(rows)}</td>
              <td className="number">{formatSize(Math.round(bytes))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </RowScroller>
  )
}

export function PlannedFiles({ count, hasFolders }: { count: number; hasFolders: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {plural(count, {
          one: 'List the file, with its task and rows',
          other: 'List the # files, with their tasks and rows',
        })}
      </summary>
      {isOpen && <FileTable count={count} hasFolders={hasFolders} />}
    </details>
  )
}
