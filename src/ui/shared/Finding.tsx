import { Info, OctagonAlert, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Severity } from '../../core/model/finding'
import { LinkButton } from './LinkButton'

const ICONS = { info: Info, warning: TriangleAlert, danger: OctagonAlert }

export interface FindingAction {
  label: string
  run(): unknown
}

interface FindingProps {
  tone?: Severity
  /** A short sentence, with its full stop. */
  title: ReactNode
  /** Links to its place, and remedies. */
  actions?: Array<FindingAction | false | undefined>
  children?: ReactNode
}

/** One item of "Worth knowing", or of a dialog's list that looks like it. */
export function Finding({ tone = 'info', title, actions = [], children }: FindingProps): ReactNode {
  const Icon = ICONS[tone]
  const offered = actions.filter((action) => !!action)
  return (
    <li className={`finding ${tone}`}>
      <Icon aria-hidden />
      <div>
        <b>{title}</b> {children}
        {offered.length > 0 && (
          <div className="finding-actions row">
            {offered.map(({ label, run }) => (
              <LinkButton key={label} onClick={() => run()}>
                {label}
              </LinkButton>
            ))}
          </div>
        )}
      </div>
    </li>
  )
}
