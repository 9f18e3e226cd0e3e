import { csvFormatRow } from 'd3'
import { preferredLocations } from '../core/readers/preferred-locations'
import type { Job } from '../core/model/job'
import { checkLimit } from '../core/model/limits'
import type { Conf } from '../core/model/settings/conf'
import { splitsOf, type Plan } from '../core/splits/plan'
import type { Split } from '../core/splits/splits'

/** docs/readers.md states it. */
const EXPORT_LIMIT = { name: 'exportedSplits', max: 5_000_000 } as const

const SPLITS_PER_PIECE = 2000

/** The text around and between the splits of a file. */
interface Layout {
  head: string
  open(partition: number, hosts: string[]): string
  split(split: Split, nth: number, partition: number, hosts: string[]): string
  close: string
  foot: string
}

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
const asText = (cell: string): string => (/^\s*[=+@-]|^[\t\r]/.test(cell) ? `'${cell}` : cell)

const LAYOUTS = {
  csv: {
    head: 'partition,path,start,length,preferredLocations\r\n',
    open: () => '',
    split: ({ file, start, length }, _nth, partition, hosts) =>
      `${csvFormatRow([`${partition}`, asText(file.path), `${start}`, `${length}`, asText(hosts.join(' '))])}\r\n`,
    close: '',
    foot: '',
  },
  json: {
    head: '{"partitions":[',
    open: (partition, hosts) =>
      `${partition > 0 ? ',' : ''}\n{"partition":${partition},"preferredLocations":${JSON.stringify(hosts)},"splits":[`,
    split: ({ file, start, length }, nth) => (nth > 0 ? ',' : '') + JSON.stringify({ path: file.path, start, length }),
    close: ']}',
    foot: '\n]}\n',
  },
} satisfies Record<string, Layout>

export type ExportFormat = keyof typeof LAYOUTS

/** A plan as the text of a file, in pieces. Progress is the share done. */
export async function* partitionExport(
  plan: Plan,
  conf: Conf,
  format: ExportFormat,
  job: Job<number>,
): AsyncGenerator<string> {
  checkLimit(EXPORT_LIMIT, plan.splits.count)
  const layout: Layout = LAYOUTS[format]
  let text = layout.head
  let done = 0
  for (let partition = 0; partition < plan.packing.partitionCount; partition++) {
    const hosts = preferredLocations(plan, partition, conf)
    text += layout.open(partition, hosts)
    let nth = 0
    for (const split of splitsOf(plan, partition)) {
      text += layout.split(split, nth++, partition, hosts)
      if (++done % SPLITS_PER_PIECE > 0) continue
      yield text
      text = ''
      job.progress(done / plan.splits.count)
      await job.pace()
    }
    text += layout.close
  }
  yield text + layout.foot
}
