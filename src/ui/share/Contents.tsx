import { t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import { useMemo, useState, type ReactNode } from 'react'
import type { Scenario } from '../../core/model/scenario'
import type { LinkView } from '../../share/link'
import { RowScroller } from '../shared/RowScroller'
import { visible } from '../shared/text'
import { factsOf, fileWords } from './included'

const SHOWN_ROWS = 4
const ROW_PX = 58

interface ContentsProps {
  scenario: Scenario
  view?: LinkView
  isOpen: boolean
}

/** Lists what will be shared. It reads the packed scenario itself, so it cannot differ from it. */
export function Contents({ scenario, view, isOpen }: ContentsProps): ReactNode {
  const { files } = scenario
  const fileCount = files.length
  const [first, setFirst] = useState(0)
  const facts = useMemo(() => factsOf(scenario, view), [scenario, view])
  return (
    <details open={isOpen}>
      <summary>
        <Trans>What is included</Trans>
      </summary>
      <div className="share-contents stack">
        <dl tabIndex={0}>
          {facts.map(([term, lines]) => (
            <div key={term}>
              <dt className="muted">{term}</dt>
              <dd className="mono">{lines.map(visible).join('\n')}</dd>
            </div>
          ))}
        </dl>
        <b>
          <Plural value={fileCount} one="# file" other="# files" />
        </b>
        <RowScroller
          label={t`Included files`}
          rowCount={fileCount}
          shownCount={SHOWN_ROWS}
          rowPx={ROW_PX}
          first={first}
          onScroll={setFirst}
        >
          {files.slice(first, first + SHOWN_ROWS).map((file, row) => (
            <div key={row} style={{ height: ROW_PX }}>
              <p className="share-path mono clip" title={visible(file.path)}>
                <bdi>{visible(file.path)}</bdi>
              </p>
              <p className="share-file-facts small muted" title={visible(fileWords(file))}>
                {visible(fileWords(file))}
              </p>
            </div>
          ))}
        </RowScroller>
      </div>
    </details>
  )
}
