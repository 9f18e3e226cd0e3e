// The screenful that `plan` prints.
import { plural, t } from '@lingui/core/macro'
import { assumptionsOf, type Assumption } from '../../core/explain/assumptions/assumptions'
import { allFindings } from '../../core/explain/findings/all'
import { tableLogFindings } from '../../core/explain/findings/kinds'
import type { Finding, Severity } from '../../core/model/finding'
import { UNHURRIED } from '../../core/model/job'
import type { Setup } from '../../core/model/scenario'
import { formatCount, formatSize } from '../../core/model/sizes'
import { choiceOf, readsText } from '../../core/readers/traits'
import { findSplits } from '../../importers/find-splits'
import { assumptionText } from '../../wording/assumptions'
import { findingText } from '../../wording/findings/findings'
import { foundSplitsTexts } from '../../wording/logged-splits'
import { whyText } from '../../wording/readers/why'
import { MAX_READ_BYTES, type Answer, type Planned, type Spread } from './answer'
import { medianOf, skewOf, skewText, type Check } from './checks'
import { bars, paragraph, section, verbatim } from './layout'
import type { Question } from './question'

const MAX_BARS = 6
const MAX_SHOWN_SETTINGS = 6
const MAX_SHOWN_PATH = 300

function callLines({ read, conf }: Setup): string[] {
  const quoted = (text: string): string => JSON.stringify(text)
  const options = Object.entries(read.options ?? {}).map((pair) => `.option(${pair.map(quoted).join(', ')})`)
  const path = read.path.length > MAX_SHOWN_PATH ? `${read.path.slice(0, MAX_SHOWN_PATH)}…` : read.path
  const name = choiceOf(read).name.replace(/(?=\.\w+$)/, () => options.join(''))
  const call = `${name}(${quoted(path)})${read.filter === undefined ? '' : `.where(${quoted(read.filter)})`}`
  const settings = Object.entries(conf).map((pair) => verbatim(pair.join('=')))
  const moreCount = settings.length - MAX_SHOWN_SETTINGS
  const more = verbatim(plural(moreCount, { one: 'and # more setting', other: 'and # more settings' }))
  return [verbatim(call, ''), ...(moreCount > 1 ? [...settings.slice(0, MAX_SHOWN_SETTINGS), more] : settings)]
}

function inputSentences({ plan, count, isUndecoded }: Planned, { read }: Setup): string[] {
  const { files, totalSize, pruned } = plan.splits.input
  const [size, limit] = [totalSize, MAX_READ_BYTES].map(formatSize)
  const sentences = [
    plural(files.length, { one: `The input is # file of ${size}.`, other: `The input is # files, ${size} in all.` }),
  ]
  if (pruned) {
    const prunedCount = pruned.listed.files.length - files.length
    sentences.push(plural(prunedCount, { one: 'The filter prunes # file.', other: 'The filter prunes # files.' }))
  }
  if (isUndecoded) {
    sentences.push(t`Splitscope cannot decompress some of the files, so records are not counted.`)
  } else if (!count) {
    sentences.push(
      t`That is more than ${limit}, so records are not counted and damaged files can go unseen. Add --read-all to read it through.`,
    )
  } else if (count.filesWithoutBytes === 0 && !count.failing) {
    sentences.push(
      readsText(read)
        ? plural(count.records, { one: 'Spark reads # record.', other: 'Spark reads # records.' })
        : plural(count.records, { one: 'Spark reads # row.', other: 'Spark reads # rows.' }),
    )
  }
  return sentences
}

/** Partitions by powers of two. The smallest share one bar where there would be too many. */
function histogram({ sorted }: Spread): string[] {
  const powerOf = (bytes: number): number => (bytes === 0 ? -1 : Math.floor(Math.log2(bytes)))
  const lowest = [...new Set(sorted.map(powerOf))].slice(-MAX_BARS)[0]
  const rows: Array<{ min: number; max: number; count: number }> = []
  for (const bytes of sorted) {
    const row = rows.at(-1)
    if (row && powerOf(bytes) <= Math.max(lowest, powerOf(row.max)))
      Object.assign(row, { max: bytes, count: row.count + 1 })
    else rows.push({ min: bytes, max: bytes, count: 1 })
  }
  if (rows.length < 2) return []
  return bars(
    rows.map(({ count, ...row }) => {
      const [min, max] = [row.min, row.max].map(formatSize)
      return { label: min === max ? min : t`${min} to ${max}`, count, countText: formatCount(count) }
    }),
  )
}

function spreadText({ unit, sorted }: Spread): string {
  const [min, median, max] = [sorted[0], medianOf(sorted), sorted.at(-1)!].map(
    unit === 'bytes' ? formatSize : formatCount,
  )
  if (unit === 'bytes' && min === max) return t`Each is ${max}.`
  return unit === 'bytes'
    ? t`The smallest is ${min}, the median ${median} and the largest ${max}.`
    : t`They hold from ${min} to ${max} rows, with a median of ${median}.`
}

function sizeLines(planned: Planned): string[] {
  const { plan, bytes, rows } = planned
  if (bytes.sorted.length < 2) return []
  const skew = skewText(skewOf(planned))
  const sentences = rows
    ? [spreadText(rows), t`The skew, the most rows over the median of the other partitions, is ${skew}.`]
    : plan.splits.input.files.length > 1
      ? [t`The skew, the largest over the median of the others, is ${skew}.`]
      : []
  return [...paragraph([spreadText(bytes), ...sentences].join(' ')), ...histogram(bytes)]
}

const MARKS: Record<Severity, string> = { danger: '! ', warning: '! ', info: '- ' }

function knowledgeLines(assumptions: Assumption[], findings: Finding[]): string[] {
  const linesOf = (isAssumed: boolean): string[] =>
    assumptions.filter((each) => each.isAssumed === isAssumed).flatMap((each) => paragraph(assumptionText(each), '- '))
  return [
    ...section(t`Given`, linesOf(false)),
    ...section(t`Assumed`, linesOf(true)),
    ...section(
      t`Worth knowing`,
      findings.flatMap((finding) => paragraph(findingText(finding), MARKS[finding.severity])),
    ),
  ]
}

function errorLines({ error, planned }: Answer): string[] {
  if (!error) return []
  const failing = planned?.count?.failing
  const heading = failing
    ? plural(failing.partitionCount, { one: 'Spark would fail in # task', other: 'Spark would fail in # tasks' })
    : t`Spark would fail`
  const message = [error.javaClass, error.message].filter(Boolean).join(': ')
  return section(heading, [...(failing ? [verbatim(failing.files[0].path)] : []), ...paragraph(message)])
}

export async function screenOf(
  { scenario, namespace, loggedSplits }: Question,
  answer: Answer,
  checks: Check[],
): Promise<string[]> {
  const { conf, planned } = answer
  if (!planned) {
    const knowledge = knowledgeLines([], tableLogFindings(namespace, conf))
    return [...callLines(scenario), ...errorLines(answer), ...knowledge]
  }
  const { plan, reading, mayScan } = planned
  const { partitionCount } = plan.packing
  return [
    ...callLines(scenario),
    ...section(
      plural(partitionCount, { one: '# partition', other: '# partitions' }),
      paragraph(inputSentences(planned, scenario).join(' ')),
    ),
    ...section(t`Why`, paragraph(whyText(plan, conf))),
    ...section(t`Sizes of the partitions`, sizeLines(planned)),
    ...section(
      t`Splits in the log`,
      foundSplitsTexts(findSplits(loggedSplits, plan)).flatMap((text) => paragraph(text)),
    ),
    ...knowledgeLines(
      await assumptionsOf(namespace, conf, plan, UNHURRIED),
      await allFindings(namespace, conf, plan, { trace: planned.trace, mayScan, reading }),
    ),
    ...errorLines(answer),
    ...section(
      t`Checks`,
      checks.flatMap(({ sentence }) => paragraph(sentence)),
    ),
  ]
}
