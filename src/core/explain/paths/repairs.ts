// The search for what a path was meant to be. Mistakes combine, so it tries the fewest first.
import type { Entry } from '../../fs/file-system'
import { isHidden } from '../../fs/list-status'
import type { Surroundings } from './probe'
import { respellings, type Respelling } from './respell'
import { REWRITES, ROOT, spliced } from './rewrites'

export type Slip =
  keyof typeof REWRITES | Respelling['slip'] | 'doubleStar' | 'slash' | 'deeper' | 'shallower' | 'hiddenFolder'

export interface Repair {
  text: string
  slips: Slip[]
}

const MAX_REWRITES = 3
const MAX_TEXTS = 150
const MAX_TEXT_LENGTH = 1000
/** Ends a search after a few thousand guesses, however few the files. */
const STEPS_PER_GUESS = 10_000
const MAX_RESPELT_PARTS = 3
const MAX_LEVELS_SKIPPED = 6

const LEVELS = Array.from({ length: MAX_LEVELS_SKIPPED + 1 }, (_, count) => '*/'.repeat(count))

function partsOf(text: string): { root: string; parts: string[] } {
  const [root] = ROOT.exec(text)!
  // A slash between braces does not end a part.
  return { root, parts: text.slice(root.length).split(/\/(?![^{]*\})/) }
}

function namesIn(folders: Entry[], { budget }: Surroundings): string[] {
  const names = folders.flatMap(({ node }) => (node.type === 'folder' ? [...node.children.keys()] : []))
  budget.spend(names.length)
  return [...names.filter((name) => !isHidden(name)), ...names.filter(isHidden)]
}

/** Walks down the path, and replaces each part that matches nothing by one that is alike. */
function* respelt(text: string, around: Surroundings, slips: Slip[] = []): Generator<Repair> {
  const { root, parts } = partsOf(text)
  const upTo = (end: number): string => root + parts.slice(0, end).join('/')
  const index = parts.findIndex((part, at) => part !== '' && around.matches(upTo(at + 1)).length === 0)
  if (index < 0) return yield { text, slips }
  if (slips.length === MAX_RESPELT_PARTS) return
  const names = namesIn(around.matches(index === 0 ? '.' : `${upTo(index)}/`), around)
  if (names.length === 0) return
  for (const { slip, part } of respellings(parts[index], names, around.release, around.budget))
    yield* respelt(root + parts.with(index, part).join('/'), around, [...slips, slip])
}

/** Hadoop's `**` is `*`, so every depth at which the rest matches is spelt out. */
function* atAnyDepth(text: string, around: Surroundings): Generator<Repair> {
  const [, folder, slash, rest] = /^(.*?\/)\*\*(\/?)(.+)$/s.exec(text) ?? []
  if (!rest) return
  const tailsOf = (last: string): string[] =>
    LEVELS.map((levels) => levels + last).filter((tail) => around.finds(folder + tail))
  function* spelt(last: string, slips: Slip[]): Generator<Repair> {
    const tails = tailsOf(last)
    if (tails.length > 0)
      yield { text: folder + (tails.length > 1 ? `{${tails.join()}}` : tails[0]), slips: ['doubleStar', ...slips] }
  }
  const last = slash ? rest : `*${rest}`
  yield* spelt(last, [])
  for (const { text, slips } of respelt(folder + last, around))
    if (slips.length > 0 && text.startsWith(folder)) yield* spelt(text.slice(folder.length), slips)
}

/** A slash that is missing, mistyped, out of place or one too many. */
function withOtherSlashes(text: string): string[] {
  return Array.from({ length: text.length }, (_, at) =>
    text[at] === '/'
      ? [spliced(text, at, 1), spliced(text, at, 2, `${text.charAt(at + 1)}/`)]
      : [spliced(text, at, 0, '/'), ...(text[at + 1] === '/' ? [spliced(text, at, 2, `/${text[at]}`)] : [])],
  )
    .flat()
    .concat(Array.from({ length: text.length - 1 }, (_, at) => spliced(text, at, 1, '/')))
}

/** The mistakes that only the files can show. Each gives texts of which most match nothing. */
function* guesses(text: string, around: Surroundings): Generator<Repair> {
  const all = (slip: Slip, texts: string[]): Repair[] => texts.map((other) => ({ text: other, slips: [slip] }))
  const { root, parts } = partsOf(text.replace(/(?<=[^/])\/$/, ''))
  const joined = (others: string[]): string => root + others.join('/')
  if (around.matches(text).length > 0) {
    // Only a name with nothing but hidden matches comes this far.
    return yield* all('hiddenFolder', [`${joined(parts)}/*`])
  }
  yield* atAnyDepth(text, around)
  for (const repair of respelt(text, around)) {
    yield repair
    if (!around.finds(repair.text)) yield { text: `${repair.text}/*`, slips: [...repair.slips, 'hiddenFolder'] }
  }
  if (parts.at(-1) === '*' && around.matches(joined(parts.slice(0, -1))).every(({ node }) => node.type === 'file'))
    yield* all('shallower', [joined(parts.slice(0, -1))])
  yield* all('slash', withOtherSlashes(text))
  const deeper = LEVELS.slice(1).map((levels) => joined(parts.with(-1, levels + parts.at(-1))))
  yield* all('deeper', deeper)
  const shallower = parts.slice(0, -1).flatMap((part, at) => (part === '' ? [] : joined(parts.toSpliced(at, 1))))
  yield* all('shallower', shallower)
}

/** Texts like this one that find something, the likeliest first. It throws once the budget is spent. */
export function* repairsOf(typed: string, around: Surroundings): Generator<Repair> {
  if (typed.length > MAX_TEXT_LENGTH) return
  const seen = new Set([typed])
  let texts: Repair[] = [{ text: typed, slips: [] }]
  for (let count = 0; count <= MAX_REWRITES; count++) {
    const rewritten: Repair[] = []
    for (const { text, slips } of count < MAX_REWRITES ? texts : []) {
      for (const [slip, rewrite] of Object.entries(REWRITES)) {
        if (slips.includes(slip as Slip)) continue
        for (const other of rewrite(text, around.stores)) {
          if (seen.has(other) || seen.size === MAX_TEXTS) continue
          seen.add(other)
          rewritten.push({ text: other, slips: [...slips, slip as Slip] })
        }
      }
    }
    yield* rewritten.filter(({ text }) => around.finds(text))
    // A quotation mark that is still there would pass for a misspelt letter.
    for (const { text, slips } of texts.filter(({ text }) => REWRITES.quotes(text)[0] === text)) {
      for (const guess of guesses(text, around)) {
        around.budget.spend(STEPS_PER_GUESS)
        if (around.finds(guess.text)) yield { text: guess.text, slips: [...new Set([...slips, ...guess.slips])] }
      }
    }
    texts = rewritten
  }
}
