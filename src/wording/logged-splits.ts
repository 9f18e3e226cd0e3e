import { plural, t } from '@lingui/core/macro'
import { formatCount } from '../core/model/sizes'
import type { FoundSplits, SplitVerdict } from '../importers/find-splits'

/** As Spark's log writes a split. */
export const splitText = ({ start, length }: { start: number; length: number }): string => `${start}+${length}`

function verdictText(verdict: SplitVerdict): string {
  const [{ path }, range] = [verdict.logged, splitText(verdict.logged)]
  switch (verdict.code) {
    case 'planned': {
      const partition = formatCount(verdict.partition)
      return t`The logged split ${range} of ${path} is in partition ${partition}.`
    }
    case 'cutElsewhere': {
      const planned = splitText(verdict)
      return t`No planned split matches ${range} of ${path}. The plan has ${planned} there, so the job ran with another reader, block size, setting or number of cores.`
    }
    case 'pastEnd': {
      const { size } = verdict
      return t`No planned split matches ${range} of ${path}, because the file has only ${plural(size, { one: '# byte', other: '# bytes' })} here.`
    }
    case 'noSuchFile':
      return t`No planned split matches ${range} of ${path}, because the call does not read that file. Paste the listing of its folder too.`
  }
}

export function foundSplitsTexts({ matched, unmatched, count, unmatchedCount }: FoundSplits): string[] {
  const matchedCount = formatCount(count - unmatchedCount)
  const tally = t`The plan matches ${matchedCount} of ${plural(count, { one: '# logged split', other: '# logged splits' })}.`
  return [...(count > 1 ? [tally] : []), ...[matched, unmatched].filter((verdict) => !!verdict).map(verdictText)]
}
