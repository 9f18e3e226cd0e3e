import type { Job } from '../../core/model/job'
import type { Bzip2Edge } from '../codecs/edge'
import { bzip2LaneOf, hasBzip2Lane, type Bzip2Lane } from '../codecs/lane'
import type { MapView } from '../map/layout'
import type { Session } from '../session'

/** An empty lane goes ahead as progress, so that the map makes room before the search is done. */
export async function lane(session: Session, view: MapView, job: Job<Bzip2Lane>): Promise<Bzip2Lane | undefined> {
  const { input, plan } = session.current
  if (!hasBzip2Lane(input)) return undefined
  job.progress({ cells: [], unsearched: [] })
  return bzip2LaneOf(plan, view, job)
}

/** The edge at a split's start. There is none where the plan has moved on and the split is gone. */
export async function edge(session: Session, split: number, job: Job): Promise<Bzip2Edge | undefined> {
  const snapshot = session.current
  const { splits } = snapshot.plan
  if (split >= splits.count) return undefined
  const { file, start } = splits.at(split)
  if (start === 0 || !file.codec?.splittable) return undefined
  return (await import('../codecs/edge')).bzip2EdgeAt(snapshot, split, job)
}
