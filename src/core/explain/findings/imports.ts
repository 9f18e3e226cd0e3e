// Findings about files that are known only from a listing.
import type { PlannedRead } from '../../formats/content-check'
import { canCount } from '../../formats/format'
import { applying, finding, type Finding } from '../../model/finding'
import type { Job } from '../../model/job'
import type { CountRange } from '../../readers/count-range'
import { countRangeOf } from '../count-range'
import type { Reasons } from '../../readers/readers'
import { oncePer } from '../../model/recent'
import type { Input } from '../../splits/input'
import { tallyOf } from '../../splits/tally'
import type { Found } from './merge'

export interface ImportFindings {
  roundedSizes: { count: number; minPartitionCount: number; maxPartitionCount: number; kind: CountRange['kind'] }
  listedFiles: { count: number }
}

declare module '../../model/finding' {
  interface Findings extends ImportFindings {}
}

async function roundedSizes({ plan, conf }: PlannedRead<Reasons>, count: number, job: Job): Promise<Finding> {
  const { min, max, kind } = await countRangeOf(plan, conf, job)
  const values = { count, minPartitionCount: min, maxPartitionCount: max, kind }
  return finding('roundedSizes', min < max ? 'warning' : 'info', values)
}

const withLayoutsIn = oncePer(({ files }: Input) => files.filter((file) => file.node.layout))

export async function importFindings(read: PlannedRead<Reasons>, job: Job): Promise<Found> {
  const { listed, rounded } = tallyOf(read.input)
  const laidOut = withLayoutsIn(read.input).filter((file) => canCount(read.reading.format, file))
  const count = listed - laidOut.length
  const findings = applying(
    rounded > 0 && (await roundedSizes(read, rounded, job)),
    count > 0 && finding('listedFiles', 'info', { count }),
  )
  return { findings }
}
