// Where records cannot be drawn, the lanes under the splits show how large the splits are.
import { plural, t } from '@lingui/core/macro'
import type { Span } from '../../core/model/bytes/source'
import { formatCount, formatSize } from '../../core/model/sizes'
import { joinSentences } from '../../wording/joins'
import type { IdleSplits, Profile, ProfileBar } from '../../worker/map/profile'
import type { MapPicture } from '../../worker/queries/map'
import type { LowerRows } from '../formats/format-view'
import { partitionColor, type Color } from '../scene/colors'
import { LABEL, STRONG, boxOf, seamless, shownPart, type Frame, type Row } from '../scene/frame'
import { firstFitting, widthOf } from '../scene/measure'
import { scaleShapes } from '../scene/scale'
import type { Label, Shape } from '../scene/scene'
import { visible } from '../shared/text'
import type { Pointed } from './pointing'

/** The same factor as for the finding that partitions are skewed. */
const STRAGGLER_FROM = 4
/** Fewer small files than this in one place are not worth a mark. */
const MIN_SMALL_RUN = 5
const MAX_RUNS_NAMED = 3
const TITLE_PX = 20
const MIN_BAR_PX = 2
const MIN_MARK_PX = 4
/** The pointer takes a straggler from this far away. */
const REACH_PX = 8

interface SmallRun extends Span {
  count: number
  emptyCount: number
  first: number
}

interface Note extends Pointed {
  label: Label
}

const barsRow = ({ shifts, captions }: LowerRows): Row => ({
  y: shifts.y + TITLE_PX,
  height: captions.y - shifts.y - TITLE_PX - MIN_MARK_PX,
})

const largestOf = (bars: ProfileBar[]): ProfileBar =>
  bars.reduce((a, b) => (b.largest.length > a.largest.length ? b : a))

const isStraggler = ({ largest }: ProfileBar, { typical }: Profile): boolean =>
  largest.length >= STRAGGLER_FROM * Math.max(1, typical)

function smallRuns({ bars }: Profile): SmallRun[] {
  const runs: SmallRun[] = []
  for (const { start, end, count, smallCount, emptyCount, firstSmall } of bars) {
    if (emptyCount === 0 && 2 * smallCount <= count) continue
    if (runs.at(-1)?.end !== start) runs.push({ start, end, count: 0, emptyCount: 0, first: firstSmall! })
    const run = runs.at(-1)!
    Object.assign(run, { end, count: run.count + smallCount, emptyCount: run.emptyCount + emptyCount })
  }
  return runs.filter(({ count, emptyCount }) => count >= MIN_SMALL_RUN || emptyCount > 0)
}

function smallWords({ count, emptyCount }: SmallRun, { smallBelow }: Profile): string {
  if (emptyCount === count) return plural(count, { one: '# empty file', other: '# empty files' })
  const size = formatSize(smallBelow)
  return plural(count, { one: `# file under ${size}`, other: `# files under ${size}` })
}

function idleWords(idle: IdleSplits[]): string {
  const count = idle.reduce((sum, cell) => sum + cell.count, 0)
  return plural(count, { one: '# split reads nothing', other: '# splits read nothing' })
}

function barWords({ count, largest }: ProfileBar): string {
  const [name, size] = [visible(largest.name), formatSize(largest.length)]
  if (count === 1) return t`a split of ${size} in ${name}`
  const splits = formatCount(count)
  return t`the largest of ${splits} splits here is ${size}, in ${name}`
}

/** Centred on a span, as far as the frame lets it be. */
function labelAt(frame: Frame, span: Span, y: number, wordings: string[], color: Color): Label | undefined {
  const text = firstFitting(wordings, frame.widthPx, STRONG)
  if (!text) return undefined
  const [[left, right], width] = [shownPart(frame, span), widthOf(text, STRONG)]
  const x = Math.max(frame.leftPx, Math.min(frame.leftPx + frame.widthPx - width, (left + right - width) / 2))
  return { kind: 'label', x, y, text, color, font: STRONG }
}

const covers = ({ x, text }: Label, from: number, to = from): boolean => x <= to && from <= x + widthOf(text, STRONG)

/** The straggler is named above the bars, and the splits that read little or nothing below them. */
function notesOf(frame: Frame, profile: Profile, { shifts, captions }: LowerRows): Note[] {
  const notes: Note[] = []
  const bar = largestOf(profile.bars)
  if (isStraggler(bar, profile)) {
    const [name, size] = [visible(bar.largest.name), formatSize(bar.largest.length)]
    const wordings = [t`${name} has a split of ${size}`, t`a split of ${size}`]
    const label = labelAt(frame, bar, shifts.y + TITLE_PX / 2 + 1, wordings, 'warning')
    if (label) notes.push({ label, split: bar.largest.split, words: barWords(bar) })
  }
  const y = captions.y + captions.height / 2
  const longest = smallRuns(profile)
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_RUNS_NAMED)
  const below = longest.map((run): [IdleSplits, string, Color] => [run, smallWords(run, profile), 'ink'])
  const { idle = [] } = profile
  if (idle.length > 0) below.unshift([{ ...idle[0], end: idle.at(-1)!.end }, idleWords(idle), 'warning'])
  for (const [run, words, color] of below) {
    const label = labelAt(frame, run, y, [words], color)
    const to = label ? label.x + widthOf(words, STRONG) : 0
    if (label && !notes.some((note) => note.label.y === y && covers(note.label, label.x - 12, to + 12)))
      notes.push({ label, split: run.first, words })
  }
  return notes
}

function widened(frame: Frame, span: Span, row: Row, fill: Color): Shape {
  const box = boxOf(frame, span, row, { fill, radius: 0 })
  const width = Math.max(MIN_MARK_PX, box.width)
  return { ...box, width, x: Math.min(box.x, frame.leftPx + frame.widthPx + 8 - width) }
}

/** The scale goes in the gutter, so it is drawn last. */
export function profileShapes(
  frame: Frame,
  { profile, splits, realigned }: MapPicture & { profile: Profile },
  rows: LowerRows,
): Record<'shapes' | 'gutter', Shape[]> {
  if (profile.bars.length === 0) return { shapes: [], gutter: [] }
  const row = barsRow(rows)
  const bottom = row.y + row.height
  const marks = { y: bottom + 1, height: MIN_MARK_PX }
  const max = largestOf(profile.bars).largest.length
  // On a linear scale one straggler would flatten all the rest, and on a logarithmic one it would not stand out.
  const heightOf = (length: number): number => Math.max(MIN_BAR_PX, row.height * Math.sqrt(length / max))
  const failing = new Set(realigned?.ranges.filter((range) => range.fails).map((range) => range.split))
  const bars = profile.bars.map((bar, nth): Shape => {
    const height = heightOf(bar.largest.length)
    const extent = { y: bottom - height, height }
    if (failing.has(bar.largest.split)) return widened(frame, bar, extent, 'danger')
    if (isStraggler(bar, profile)) return widened(frame, bar, extent, 'warning')
    return splits[nth].count > 1
      ? seamless(boxOf(frame, bar, extent, { fill: 'accent', opacity: 0.4, radius: 0 }))
      : boxOf(frame, bar, extent, { fill: partitionColor(splits[nth].partition), opacity: 0.4, radius: 2 })
  })
  // A round size near the typical one, which stays put as the map is resized.
  const round = Math.min(max, 2 ** Math.round(Math.log2(Math.max(1, profile.typical))))
  const ticks = [max, round].map((length) => ({ y: bottom - heightOf(length), text: formatSize(length) }))
  const middle = row.y + row.height / 2
  const nameY = Math.abs(ticks[1].y - middle) > TITLE_PX / 2 + 2 ? middle : bottom + 6
  const { lines, labels } = scaleShapes(frame, ticks)
  return {
    shapes: [
      ...lines,
      ...bars,
      ...smallRuns(profile).map((run) => widened(frame, run, marks, 'ink')),
      ...(profile.idle ?? []).map((cell) => widened(frame, cell, marks, 'warning')),
      ...notesOf(frame, profile, rows).map(({ label }) => label),
    ],
    gutter: [...labels, { kind: 'label', x: 0, y: nameY, text: t`Sizes`, color: 'muted', font: LABEL }],
  }
}

/** The split that a click at this point goes to. */
export function pointedInProfile(
  frame: Frame,
  profile: Profile,
  rows: LowerRows,
  { xPx, yPx }: { xPx: number; yPx: number },
): Pointed | undefined {
  if (profile.bars.length === 0) return undefined
  const note = notesOf(frame, profile, rows).find(
    ({ label }) => Math.abs(label.y - yPx) < TITLE_PX / 2 && covers(label, xPx),
  )
  if (note) return note
  function isWithin(span: Span, reachPx: number): boolean {
    const [left, right] = shownPart(frame, span)
    return left - reachPx <= xPx && xPx <= right + reachPx
  }
  const { y, height } = barsRow(rows)
  const isBelow = yPx >= y + height
  const idle = isBelow && profile.idle?.find((span) => isWithin(span, 1))
  if (idle) return { split: idle.first, words: idleWords([idle]) }
  const run = isBelow && smallRuns(profile).find((span) => isWithin(span, REACH_PX))
  if (run) return { split: run.first, words: smallWords(run, profile) }
  const near = profile.bars.filter((bar) => isWithin(bar, isStraggler(bar, profile) ? REACH_PX : 0))
  return near.length > 0 ? { split: largestOf(near).largest.split, words: barWords(largestOf(near)) } : undefined
}

/** What stands out, for a screen reader. */
export function describeProfile(profile: Profile): string {
  const { bars, typical, idle = [] } = profile
  const words = smallRuns(profile)
    .slice(0, MAX_RUNS_NAMED)
    .map((run) => smallWords(run, profile))
  if (idle.length > 0) words.unshift(idleWords(idle))
  const sentences = words.map((note) => t`${note}.`)
  const bar = bars.length > 0 && largestOf(bars)
  if (bar && isStraggler(bar, profile)) {
    const [size, name, usual] = [formatSize(bar.largest.length), visible(bar.largest.name), formatSize(typical)]
    sentences.unshift(t`The largest split is ${size}, in ${name}. A typical one is ${usual}.`)
  }
  return joinSentences(sentences)
}
