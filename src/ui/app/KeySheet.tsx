import type { ReactNode } from 'react'
import { Dialog } from '../shared/Dialog'

const COMMAND = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl'

const KEYS: Record<string, Array<[keys: string[], does: string]>> = {
  'Anywhere but in a text box': [
    [[`${COMMAND}+Z`], 'Undo a change of the settings'],
    [[`${COMMAND}+Shift+Z`], 'Redo it'],
    [['Shift+P'], 'Present, in large type'],
    [['Esc'], 'Close a dialog, or stop presenting'],
    [['Tab', 'Shift+Tab'], 'Go to the next or previous control'],
    [['?'], 'Show this sheet'],
  ],
  'On a slider': [
    [['←', '→'], 'One step down or up'],
    [['PgDn', 'PgUp'], 'Halve or double'],
    [['Home', 'End'], 'The least or the most'],
  ],
  'In the path box': [
    [['↑', '↓'], 'Choose among the suggestions'],
    [['Enter', 'Esc'], 'Take the path, or go back'],
  ],
  'On the map': [
    [['+', '−'], 'Zoom in or out'],
    [['0'], 'Fit the whole input'],
    [['←', '→'], 'Pan'],
    [['N', 'P'], 'Select the next or previous split'],
    [['Enter'], 'Zoom to the lines at its start'],
  ],
  'In a list': [
    [['↑', '↓'], 'One row'],
    [['PgUp', 'PgDn'], 'One page'],
    [['Home', 'End'], 'The first or last row'],
  ],
  'Among the bytes': [
    [['←', '→', '↑', '↓'], 'Select a byte'],
    [['Home', 'End'], "The file's first or last byte"],
  ],
  'On the tabs, the stepper or the tasks': [[['←', '→'], 'The previous or next one']],
}

export function KeySheet({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Keys" wide onClose={onClose}>
      <div className="key-sheet" tabIndex={0} role="group" aria-label="Keys by place">
        {Object.entries(KEYS).map(([place, rows]) => (
          <div key={place}>
            <h3 className="eyebrow">{place}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <div key={does}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Dialog>
  )
}
