import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { Dialog } from '../shared/Dialog'
import './key-sheet.css'

interface Place {
  title: string
  rows: Array<[keys: string[], action: string]>
}

function places(): Place[] {
  const command = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : t`Ctrl`
  const [shift, tab, enter, escape] = [t`Shift`, t`Tab`, t`Enter`, t`Esc`]
  const [pageUp, pageDown, home, end] = [t`PgUp`, t`PgDn`, t`Home`, t`End`]
  return [
    {
      title: t`Anywhere but in a text box`,
      rows: [
        [[`${command}+Z`], t`Undo a change of the settings`],
        [[`${command}+${shift}+Z`], t`Redo the change`],
        [[`${shift}+P`], t`Present in large type`],
        [[escape], t`Close a dialog, or stop presenting`],
        [[tab, `${shift}+${tab}`], t`Go to the next or previous control`],
        [['?'], t`Show these shortcuts`],
      ],
    },
    {
      title: t`On a slider`,
      rows: [
        [['←', '→'], t`Move one step down or up`],
        [[pageDown, pageUp], t`Halve or double the value`],
        [[home, end], t`Go to the minimum or maximum`],
      ],
    },
    {
      title: t`In the path box`,
      rows: [
        [['↑', '↓'], t`Choose among the suggestions`],
        [[enter, escape], t`Apply the path, or cancel the edit`],
      ],
    },
    {
      title: t`On the map`,
      rows: [
        [['+', '−'], t`Zoom in or out`],
        [['0'], t`Fit the whole input`],
        [['←', '→'], t`Pan`],
        [['n', 'p'], t`Select the next or previous split`],
        [['l'], t`Go to the largest split in view`],
        [[enter], t`Zoom to the start of the selected split`],
      ],
    },
    {
      title: t`In a list`,
      rows: [
        [['↑', '↓'], t`Move by one row`],
        [[pageUp, pageDown], t`Move by one page`],
        [[home, end], t`Go to the first or last row`],
      ],
    },
    {
      title: t`On the Bytes tab`,
      rows: [
        [['←', '→', '↑', '↓'], t`Select a byte`],
        [[home, end], t`Go to the file’s first or last byte`],
      ],
    },
    {
      title: t`On the tabs, the steps of a read or the tasks`,
      rows: [[['←', '→'], t`Go to the previous or next one`]],
    },
  ]
}

export function KeySheet({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title={t`Keyboard shortcuts`} wide onClose={onClose}>
      <div className="key-sheet" tabIndex={0} role="group" aria-label={t`Shortcuts for each part of the screen`}>
        {places().map(({ title, rows }) => (
          <div key={title}>
            <h3 className="eyebrow">{title}</h3>
            <dl>
              {rows.map(([keys, action]) => (
                <div key={action}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{action}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Dialog>
  )
}
