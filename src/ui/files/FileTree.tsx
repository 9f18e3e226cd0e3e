import { t } from '@lingui/core/macro'
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react'
import { useScenario } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { literalPathOf, makeInput } from '../../state/workspace/actions'
import type { TreeRow } from '../../worker/files/tree'
import { RowScroller } from '../shared/RowScroller'
import { InputNotes } from './InputNotes'
import { TreeItem } from './TreeItem'

const ROW_PX = 26
const SHOWN_ROWS = 9

/** What the user did to the tree. A new input from elsewhere brings its own row into view. */
interface Place {
  toggled: Record<string, boolean>
  first?: number
  cursor?: number
}

export function FileTree({ onActions }: { onActions(row: TreeRow): void }): ReactNode {
  const id = useId()
  const path = useScenario(({ setup }) => setup.read.path)
  const [place, setPlace] = useState<Place & { path: string; chosenPath?: string }>({ toggled: {}, path })
  if (place.path !== path && place.chosenPath === path) setPlace({ ...place, path, chosenPath: undefined })
  else if (place.path !== path) {
    const stillToggled = Object.entries(place.toggled).filter(([folder, isOpen]) => isOpen || !path.startsWith(folder))
    setPlace({ toggled: Object.fromEntries(stillToggled), path })
  }
  const { toggled } = place
  const { answer } = useQuery(
    'files.tree',
    { toggled, first: place.first, count: SHOWN_ROWS, path },
    { follows: 'files' },
  )
  if (!answer) return null

  const { rows, rowCount } = answer
  const first = Math.min(place.first ?? answer.first, Math.max(0, rowCount - SHOWN_ROWS))
  const inView = (row: number): number => Math.max(first, Math.min(row, first + SHOWN_ROWS - 1, rowCount - 1))
  const cursor = inView(place.cursor ?? first + rows.findIndex((row) => row.isInput))
  const current: TreeRow | undefined = rows[cursor - answer.first]
  const update = (change: Partial<Place>): void => setPlace({ ...place, first, ...change })

  function choose(row: TreeRow, at: number): void {
    void makeInput(row.path)
    // Whatever is open stays open, so that no row moves under the pointer.
    const open = [...answer!.openPaths, ...(row.folder ? [row.path] : [])].map((folder) => [folder, true])
    setPlace({
      toggled: { ...toggled, ...Object.fromEntries(open) },
      first,
      cursor: at,
      path,
      chosenPath: literalPathOf(row.path),
    })
  }

  function moveTo(wanted: number): void {
    const to = Math.max(0, Math.min(wanted, rowCount - 1))
    update({ cursor: to, first: Math.max(to - SHOWN_ROWS + 1, Math.min(first, to)) })
  }

  const toggle = (row: TreeRow, at: number): void =>
    update({ toggled: { ...toggled, [row.path]: !row.folder!.isOpen }, cursor: at })

  function onKeyDown(event: KeyboardEvent): void {
    const { key } = event
    const step = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -SHOWN_ROWS,
      PageDown: SHOWN_ROWS,
      Home: -Infinity,
      End: Infinity,
    }[key]
    if (event.target !== event.currentTarget) return
    if (step) moveTo(cursor + step)
    else if (!current) return
    else if (key === 'Enter' || key === ' ') choose(current, cursor)
    else if (key === (current.folder?.isOpen ? 'ArrowLeft' : 'ArrowRight') && current.folder) toggle(current, cursor)
    else if (key === 'F2' || key === 'Delete') onActions(current)
    else return
    event.preventDefault()
  }

  return (
    <>
      <RowScroller
        label={t`Files and folders`}
        className="file-tree"
        rowCount={rowCount}
        shownCount={SHOWN_ROWS}
        rowPx={ROW_PX}
        first={first}
        onScroll={(row) => update({ first: row })}
      >
        <div
          role="tree"
          aria-label={t`All stores`}
          aria-activedescendant={current && `${id}${cursor}`}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          {rows.map((row, index) => {
            const at = answer.first + index
            return (
              <TreeItem
                key={row.path}
                id={`${id}${at}`}
                row={row}
                hasCursor={row === current}
                onChoose={() => choose(row, at)}
                onToggle={() => toggle(row, at)}
                onActions={() => onActions(row)}
              />
            )
          })}
        </div>
      </RowScroller>
      <InputNotes input={answer.input} hasPins={rows.some(({ file }) => file?.blockSize)} />
    </>
  )
}
