// The usual mistakes in the form of a path, each with the texts that would correct it. They need no look at the files.
import { literalGlob, splitPaths } from '../../fs/path'

/** The scheme and authority. */
export const ROOT = /^(?:[^:/]*:)?(?:\/\/[^/]*)?/

const MAX_CLOSING_PLACES = 12
const MAX_LEADING_PARTS = 5

/** Whether one character added, dropped or changed, or two swapped, turns one into the other. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const endsAlike = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB)
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && endsAlike(2, 2)
  return isSwap || endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1)
}

export const spliced = (text: string, at: number, count: number, added = ''): string =>
  text.slice(0, at) + added + text.slice(at + count)

/** Closes the first bracket or brace that is left open, or takes it out. */
function balanced(text: string): string[] {
  const open: number[] = []
  for (const { 0: mark, index } of text.matchAll(/\\.|\[[^\]/]*\]|[[{}\\]/gs)) {
    if (mark === '{' || mark === '[') open.push(index)
    else if (mark === '}' && text[open.at(-1)!] === '{') open.pop()
    else if (mark === '}' || mark === '\\') return [spliced(text, index, 1)]
  }
  if (open.length === 0) return []
  const [at] = open
  const [rest, closing] = [text.slice(at), text[at] === '{' ? '}' : ']']
  // The last choice between braces ends where a name or its ending does. A set is seldom long.
  const ends = closing === '}' ? /(?<=,[^,]*)(?=[/.*][^,]*$|$)/g : /(?<=.[^-])(?!-)/g
  const places = Array.from(rest.matchAll(ends), ({ index }) => at + index).slice(0, MAX_CLOSING_PLACES)
  const [closed, without] = [places.map((place) => spliced(text, place, 0, closing)), spliced(text, at, 1)]
  return closing === '}' || /^\[[!^]?.-/.test(rest) ? [...closed, without] : [without, ...closed]
}

/** Several paths as one glob, for a reader that takes a comma for part of a name. */
function inBraces(text: string): string[] {
  const paths = splitPaths(text).map((path) => path.trim())
  let folder = paths[0].slice(0, paths[0].lastIndexOf('/') + 1)
  while (!paths.every((path) => path.startsWith(folder))) folder = folder.replace(/[^/]*\/$/, '')
  const isOneStore = folder.length > ROOT.exec(paths[0])![0].length
  return paths.length > 1 && isOneStore ? [`${folder}{${paths.map((path) => path.slice(folder.length)).join()}}`] : []
}

/** Puts each store in place of a start of the text that was meant for it. */
function readdressed(text: string, stores: string[], isMeant: (start: string, store: string) => boolean): string[] {
  const cuts = Array.from(text.matchAll(/\/|$/g), ({ index }) => index).slice(0, MAX_LEADING_PARTS)
  return stores.flatMap((store) =>
    cuts.filter((cut) => isMeant(text.slice(0, cut), store)).map((cut) => store + (text.slice(cut) || '/')),
  )
}

function hasOtherSeparator(start: string, store: string): boolean {
  const [scheme, authority] = store.split('://')
  const withoutScheme = start.startsWith(scheme) ? start.slice(scheme.length) : start
  return authority !== '' && [start, withoutScheme].some((rest) => rest.replace(/^[:/]*/, '') === authority)
}

/** In the order in which they are tried. */
export const REWRITES = {
  spaces: (text) => [text.trim()],
  quotes: (text) => [text.replace(/^["'“‘]|["'”’]$/g, '')],
  literal: (text) => [literalGlob(text)],
  unclosed: balanced,
  commas: inBraces,
  percent: (text) => [text.replaceAll('%20', ' ')],
  separator: (text, stores) => readdressed(text, stores, hasOtherSeparator),
  twoSlashes: (text) => [text.replace(/^([^:/]+:)\/\/(?!\/)/, '$1///'), text.replace(/^\/\//, '/')],
  windows: (text) => [text.replace(/^[a-z]:(?=[\\/])/i, '').replaceAll('\\', '/')],
  relative: (text) => [text.replace(/^([^:/]+:)?(?:[.~]\/)?(?=[^/:]+(?:\/|$))/, '$1/')],
  scheme: (text) => [text.replace(/^[^:/]+:/, (scheme) => scheme.toLowerCase().replace(/^s3n?:/, 's3a:'))],
  address: (text, stores) =>
    readdressed(text, stores, (start, store) =>
      [store, store.replace(/:8020$/, '')].some((known) => isOneSlipApart(start, known)),
    ),
  otherStore(text, stores) {
    const path = text.replace(ROOT, '')
    return path.startsWith('/') ? stores.map((store) => store + path) : []
  },
} satisfies Record<string, (text: string, stores: string[]) => string[]>
