import { SEVERITIES, type Finding } from '../../model/finding'

export interface Found {
  findings: Finding[]
  /** False while the count of records can still add to them. */
  isComplete?: boolean
}

/** Findings come in groups, because they differ in what they cost. Within one severity, this is their order. */
const GROUPS = [
  'kinds',
  'emptiness',
  'sizes',
  'plan',
  'content',
  'codecs',
  'count',
  'checksums',
  'listing',
  'imports',
] as const

/** A group that is not yet known, or that cannot be worked out, is left out. */
export type Groups = Partial<Record<(typeof GROUPS)[number], Finding[]>>

const isDamagedFile = ({ code, values }: Finding): boolean =>
  code === 'damagedFile' || (code === 'misnamedFile' && !!values.outcome)

/** Whether another finding says the same better, or makes this one untrue. */
function isSuperseded(finding: Finding, all: Finding[]): boolean {
  switch (finding.code) {
    case 'skew':
      return all.some(({ code }) => code === 'skewFromLongLine')
    case 'belowParallelism':
      return all.some(({ code }) => code === 'smallerSplitsAddNoRows')
    case 'expansion':
      return all.some(isDamagedFile)
    case 'partlyChecked': {
      const stops = all.filter((other) => other.code === 'partlyChecked')
      return finding !== stops.sort((a, b) => a.values.checkedBytes - b.values.checkedBytes)[0]
    }
    default:
      return false
  }
}

/** A skew that one unsplittable file causes is one finding with one cure, in the place of the skew. */
function withStragglerJoined(all: Finding[]): Finding[] {
  const skew = all.find((finding) => finding.code === 'skew')
  const cause = all.find((finding) => finding.code === 'unsplittableFile')
  if (!skew || !cause) return all
  const { file, size, partition, split, medianOfOthers } = skew.values
  if (file?.name !== cause.values.name || size < cause.values.size) return all
  const joined = { ...cause, values: { ...cause.values, straggler: { partition, split, medianOfOthers } } }
  return all.filter((finding) => finding !== cause).map((finding) => (finding === skew ? joined : finding))
}

/** "Worth knowing" as the screen and the command line list it, most serious first. */
export function mergeFindings(groups: Groups): Finding[] {
  const all = GROUPS.flatMap((group) => groups[group] ?? [])
  return bySeverity(withStragglerJoined(all.filter((finding) => !isSuperseded(finding, all))))
}

export function bySeverity(findings: Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
}
