import { verdictOf, type Unit } from '../../core/formats/file-records'
import type { Verdict } from '../../core/formats/rows/verdict'
import type { Plan } from '../../core/splits/plan'

/** Bytes that fare alike. `planned` is for bytes that are not read as lines, which go by the split that holds them. */
export interface Run {
  start: number
  end: number
  fate: 'read' | 'repeated' | 'dropped' | 'noRow' | 'lost' | 'planned'
  /** Where lines are parsed into rows. */
  verdict?: Verdict
  partitions: number[]
}

/** One run for each line, cut wherever another reader's line starts or ends. */
export function ownedRuns({ packing }: Plan, lines: Unit[], start: number, end: number): Run[] {
  const inside = lines.flatMap((line) => [line.start, line.end]).filter((cut) => cut > start && cut < end)
  const cuts = [...new Set([start, ...inside, end])].sort((a, b) => a - b)
  return cuts.slice(1).map((to, nth) => {
    const over = lines.filter((line) => line.start < to && line.end > cuts[nth])
    const records = over.filter((line) => line.records > 0)
    const verdict = over.map(verdictOf).find(Boolean)
    const unread = verdict ? 'noRow' : over.length > 0 ? 'dropped' : 'lost'
    const fate = records.length > 1 ? 'repeated' : records.length > 0 ? 'read' : unread
    const partitions = (records.length > 0 ? records : over).map((line) => packing.partitionOf(line.split))
    return { start: cuts[nth], end: to, fate, partitions, ...(verdict && { verdict }) }
  })
}

export function plannedRuns({ splits, packing }: Plan, file: number, start: number, end: number): Run[] {
  const runs: Run[] = []
  for (let at = start; at < end; at = runs.at(-1)!.end) {
    const split = splits.at(splits.indexAt(file, at))
    const to = Math.min(end, split.start + split.length)
    runs.push({ start: at, end: to, fate: 'planned', partitions: [packing.partitionOf(split.index)] })
  }
  return runs
}
