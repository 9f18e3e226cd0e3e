import { csvFormatRow } from 'd3'
import type { Reading } from '../core/formats/reading'
import { preferredLocations, taskLocations } from '../core/readers/preferred-locations'
import type { Job } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import type { Conf } from '../core/model/settings/conf'
import { isPacked, splitsOf, type Plan } from '../core/splits/plan'
import type { Split } from '../core/splits/splits'

/** docs/screen.md states it. */
const EXPORT_LIMIT = { name: 'exportedSplits', max: 5_000_000 } as const

const SPLITS_PER_PIECE = 2000

/** A count is absent where it is not known. */
interface Partition {
  partition: number
  length: number
  records?: number
  /** What RDD.preferredLocations gives, which is nothing where another RDD wraps the one that reads. */
  preferred: string[]
  /** Where the scheduler would rather run its task. */
  hosts: string[]
}

/** The text around and between the splits of a file. */
interface Layout {
  head: string
  open(partition: Partition): string
  split(split: Split, nth: number, records: number | undefined, partition: Partition): string
  close: string
  foot: string
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
const asText = (cell: string): string => (/^\s*[=+@-]|^[\t\r]/.test(cell) ? `'${cell}` : cell)

const LAYOUTS = {
  csv: {
    head: 'partition,path,start,length,preferredLocations,records,partitionLength,partitionRecords,hosts\r\n',
    open: () => '',
    split({ file, start, length }, _nth, records, whole) {
      const [preferred, hosts] = [whole.preferred, whole.hosts].map((names) => asText(names.join(' ')))
      const cells = [whole.partition, asText(file.path), start, length, preferred, records, whole.length, whole.records]
      return `${csvFormatRow([...cells, hosts].map((cell) => `${cell ?? ''}`))}\r\n`
    },
    close: '',
    foot: '',
  },
  json: {
    head: '{"partitions":[',
    open: ({ partition, preferred }) =>
      `${partition > 0 ? ',' : ''}\n{"partition":${partition},"preferredLocations":${JSON.stringify(preferred)},"splits":[`,
    split: ({ file, start, length }, nth) => (nth > 0 ? ',' : '') + JSON.stringify({ path: file.path, start, length }),
    close: ']}',
    foot: '\n]}\n',
  },
} satisfies Record<string, Layout>

export type ExportFormat = keyof typeof LAYOUTS

async function countsOf(reading: Reading, partition: number, job: Job): Promise<Array<number | undefined>> {
  const counts = []
  for (const split of splitsOf(reading, partition)) {
    counts.push((await reading.countOrFailure(split, job)).count)
    await job.pace()
  }
  return counts
}

/** A plan as the text of a file, in pieces. Progress is the share done. Without a `reading` it has no counts. */
export async function* partitionExport(
  plan: Plan,
  conf: Conf,
  format: ExportFormat,
  job: Job<number>,
  reading?: Reading,
): AsyncGenerator<string> {
  const { splits, packing } = plan
  checkLimit(EXPORT_LIMIT, splits.count)
  const layout: Layout = LAYOUTS[format]
  let text = layout.head
  let done = 0
  for (let partition = 0; partition < packing.partitionCount; partition++) {
    const counts = reading && (await countsOf(reading, partition, job))
    const whole: Partition = {
      partition,
      length: isPacked(packing) ? packing.bytesOf(partition) : splits.at(partition).length,
      records: counts?.every((count) => count !== undefined) ? counts.reduce((a, b) => a + b, 0) : undefined,
      preferred: preferredLocations(plan, partition, conf),
      hosts: taskLocations(plan, partition, conf),
    }
    text += layout.open(whole)
    let nth = 0
    for (const split of splitsOf(plan, partition)) {
      text += layout.split(split, nth, counts?.[nth], whole)
      nth++
      if (++done % SPLITS_PER_PIECE > 0) continue
      yield text
      text = ''
      job.progress(done / splits.count)
      await job.pace()
    }
    text += layout.close
  }
  yield text + layout.foot
}
