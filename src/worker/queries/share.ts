import { isRefusal } from '../../core/model/errors'
import type { Job } from '../../core/model/job'
import { checkLimit } from '../../core/model/limits'
import type { Scenario } from '../../core/model/scenario'
import { capture, type Included, type Shown } from '../../share/capture'
import type { Fragment } from '../../share/fragment'
import { SHARE_LIMITS, type Carrier } from '../../share/limits'
import { linkViewOf, packLink, unpackLink, type Linked, type LinkView } from '../../share/link'
import { isPlacedByName } from '../../share/neutral'
import { published } from '../../share/published'
import { printScenario, readScenario } from '../../share/scenario-file'
import { namesFolderColumn } from '../../share/steps'
import type { Session } from '../session'

export interface ShareRequest {
  carrier: Carrier
  included: Included
  view: LinkView
  /** The scenario that the screen started from, if that is already public. */
  original?: Scenario
}

/** Exactly the scenario that the link or the file holds, so that the user can see it first. */
export interface Shared {
  scenario: Scenario
  /** Only a link has one. */
  view?: LinkView
  /** Whether the receiver sees the modelled cluster's replicas on other hosts, since withheld names had placed them. */
  movesReplicas: boolean
  /** Whether the steps and the write were left out, since they go by folders whose names are withheld. */
  dropsSteps: boolean
  /** Whether it is the original as a whole, so that there was nothing to ask. */
  isPublished: boolean
  /** A link's data, or a scenario file. */
  packed: string | Blob
}

function shownBy({ current, workspace: { namespace } }: Session): Shown {
  try {
    return { namespace, conf: current.conf, input: current.input }
  } catch (error) {
    if (isRefusal(error)) return { namespace, conf: current.conf }
    throw error
  }
}

export async function pack(session: Session, request: ShareRequest, job: Job): Promise<Shared> {
  const { carrier, included, original } = request
  const shown = shownBy(session)
  const whole = original && (await published(shown, original))
  const scenario = whole ?? (await capture(shown, included, carrier, job))
  const view = carrier === 'link' ? linkViewOf(request.view) : undefined
  const packed = view
    ? await packLink({ scenario, view })
    : new Blob([printScenario(scenario)], { type: 'application/json' })
  if (packed instanceof Blob) checkLimit(SHARE_LIMITS.file.json, packed.size)
  const movesReplicas = !whole && !included.names && shown.input!.files.some((file) => isPlacedByName(file, shown.conf))
  const dropsSteps = !whole && !included.names && namesFolderColumn(shown.conf.setup, shown.input!)
  return { scenario, view, movesReplicas, dropsSteps, isPublished: !!whole, packed }
}

export function readLink(_: Session, fragment: Fragment): Promise<Linked> {
  return unpackLink(fragment)
}

export function readFile(_: Session, file: Blob): Promise<Scenario> {
  return readScenario(file)
}
