import type { ComponentType, ReactNode } from 'react'
import { useView, type Tab } from '../../state/view/view'
import { FollowTheCall } from '../calls/FollowTheCall'
import { Answers } from '../shared/Answers'
import { Boundary } from '../shared/Boundary'
import { Later } from '../shared/Later'
import { lazyPart } from '../shared/lazy-part'
import { Problems } from './Problems'
import { RecordCount } from './RecordCount'
import { SplitsTab } from './SplitsTab'
import { PANEL_ID, TabList, tabId } from './TabList'

const InputFindings = lazyPart(() => import('../findings/InputFindings'), 'InputFindings')
const ImportOffer = lazyPart(() => import('../imports/ImportOffer'), 'ImportOffer')

/** In the order in which a path becomes part files. */
const PANELS: Record<Tab, ComponentType> = {
  paths: lazyPart(() => import('../paths/PathsTab'), 'PathsTab'),
  splits: SplitsTab,
  bytes: lazyPart(() => import('../bytes/BytesTab'), 'BytesTab'),
  tasks: lazyPart(() => import('../tasks/TasksTab'), 'TasksTab'),
  save: lazyPart(() => import('../save/SaveTab'), 'SaveTab'),
}

export function TabArea(): ReactNode {
  const tab = useView((view) => view.tab)
  const Panel = PANELS[tab]
  return (
    <div className="app-tabs">
      <div className="tab-bar">
        <TabList shown={tab} />
        <RecordCount />
      </div>
      <Later>
        <Answers>
          <InputFindings />
        </Answers>
      </Later>
      <div key={tab} id={PANEL_ID} className="stack" role="tabpanel" aria-labelledby={tabId(tab)} tabIndex={0}>
        <Problems />
        <Later>
          <ImportOffer />
        </Later>
        <Boundary>
          <Answers>
            <FollowTheCall>
              <Panel />
            </FollowTheCall>
          </Answers>
        </Boundary>
      </div>
    </div>
  )
}
