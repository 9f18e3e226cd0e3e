import { t } from '@lingui/core/macro'
import { Tabs } from 'radix-ui'
import type { ComponentType, ReactNode } from 'react'
import { TABS, showTab, useView, type Tab } from '../../state/view/view'
import { Answers } from '../shared/Answers'
import { Boundary } from '../shared/Boundary'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { Problems } from './Problems'
import { RecordCount } from './RecordCount'
import { SplitsTab } from './SplitsTab'

const ImportOffer = lazyPart(() => import('../imports/ImportOffer'), 'ImportOffer')

/** In the order in which a path becomes part files. */
const PANELS: Record<Tab, { title(): string; Panel: ComponentType }> = {
  paths: { title: () => t`Paths`, Panel: lazyPart(() => import('../paths/PathsTab'), 'PathsTab') },
  splits: { title: () => t`Splits`, Panel: SplitsTab },
  bytes: { title: () => t`Bytes`, Panel: lazyPart(() => import('../bytes/BytesTab'), 'BytesTab') },
  tasks: { title: () => t`Tasks`, Panel: lazyPart(() => import('../tasks/TasksTab'), 'TasksTab') },
  save: { title: () => t`Save`, Panel: lazyPart(() => import('../save/SaveTab'), 'SaveTab') },
}

export function TabArea(): ReactNode {
  const tab = useView((view) => view.tab)
  const { Panel } = PANELS[tab]
  return (
    <Tabs.Root className="app-tabs" value={tab} onValueChange={(chosen) => showTab(chosen as Tab)}>
      <div className="tab-bar">
        <Tabs.List className="tab-list" aria-label={t`Steps`}>
          {TABS.map((name) => (
            <Tabs.Trigger key={name} className="tab" value={name}>
              {PANELS[name].title()}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <RecordCount />
      </div>
      <Tabs.Content key={tab} className="stack" value={tab}>
        <Problems />
        <Later>
          <ImportOffer />
        </Later>
        <Boundary>
          <Answers>
            <Panel />
          </Answers>
        </Boundary>
      </Tabs.Content>
    </Tabs.Root>
  )
}
