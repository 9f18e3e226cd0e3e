import { t } from '@lingui/core/macro'
import type { KeyboardEvent, ReactNode } from 'react'
import { TABS, showTab, type Tab } from '../../state/view/view'

export const PANEL_ID = 'tab-panel'
export const tabId = (tab: Tab): string => `tab-${tab}`

/** ARIA's tabs pattern. It is written here because Radix's tabs added 10 KiB, gzipped, to the first picture's scripts. */
export function TabList({ shown }: { shown: Tab }): ReactNode {
  const titles: Record<Tab, string> = {
    paths: t`Paths`,
    splits: t`Splits`,
    bytes: t`Bytes`,
    tasks: t`Tasks`,
    save: t`Save`,
  }

  function onKeyDown(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, PageUp: 0, End: -1, PageDown: -1 }[event.key]
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return
    event.preventDefault()
    const tab = TABS.at(to % TABS.length)!
    showTab(tab)
    document.getElementById(tabId(tab))!.focus()
  }

  return (
    <div className="tab-list" role="tablist" aria-label={t`Steps`}>
      {TABS.map((tab, index) => (
        <button
          key={tab}
          id={tabId(tab)}
          type="button"
          className="tab"
          role="tab"
          aria-selected={tab === shown}
          aria-controls={tab === shown ? PANEL_ID : undefined}
          tabIndex={tab === shown ? 0 : -1}
          onClick={() => showTab(tab)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {titles[tab]}
        </button>
      ))}
    </div>
  )
}
