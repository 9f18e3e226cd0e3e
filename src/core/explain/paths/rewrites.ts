// The usual mistakes in a path, each with the texts that would correct it.
import type { Entry } from '../../fs/file-system'
import type { Namespace } from '../../fs/namespace'
import { literalGlob } from '../../fs/path'

interface Surroundings {
  namespace: Namespace
  matches(text: string): Entry[]
}

const ROOT = /^(?:[^:/]*:)?(?:\/\/[^/]*)?/

/** Whether one character added, dropped or changed, or two swapped, turns one into the other. */
function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false
  let at = 0
  while (at < a.length && a[at] === b[at]) at++
  const endsAlike = (skipA: number, skipB: number): boolean => a.slice(at + skipA) === b.slice(at + skipB)
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && endsAlike(2, 2)
  return isSwap || endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1)
}

/** Walks down the path, and replaces each name that is missing by one that is alike. */
function respelt(text: string, { matches }: Surroundings, isAlike: (typed: string, name: string) => boolean): string[] {
  const [root] = ROOT.exec(text)!
  const parts = text.slice(root.length).split('/')
  const upTo = (end: number): string => root + parts.slice(0, end).join('/')
  for (const [index, part] of parts.entries()) {
    if (part === '' || matches(upTo(index + 1)).length > 0) continue
    const [folder] = matches(index === 0 ? '.' : `${upTo(index)}/`)
    const name = folder?.node.type === 'folder' && [...folder.node.children.keys()].find((name) => isAlike(part, name))
    if (!name) return []
    parts[index] = literalGlob(name)
  }
  return [upTo(parts.length)]
}

function onEachStore(path: string, { namespace }: Surroundings): string[] {
  return [...namespace.stores.keys()].map((store) => store + (path.startsWith('/') ? path : `/${path}`))
}

/** In the order in which they are tried. */
export const REWRITES = {
  spaces: (text) => [text.trim()],
  quotes: (text) => [text.trim().replace(/^["'“‘]|["'”’]$/g, '')],
  literal: (text) => [literalGlob(text)],
  percent: (text) => [literalGlob(text.replaceAll('%20', ' '))],
  twoSlashes: (text) => [text.replace(/^([^:/]+:)\/\/(?!\/)/, '$1///'), text.replace(/^\/\//, '/')],
  windows: (text) => [text.replace(/^[a-z]:/i, '').replaceAll('\\', '/')],
  relative: (text) => [text.replace(/^([^:/]+:)?(?:[.~]\/)?(?=[^/:]*(?:\/|$))/, '$1/')],
  scheme: (text) => [text.replace(/^[^:/]+:/, (scheme) => scheme.toLowerCase().replace(/^s3n?:/, 's3a:'))],
  otherStore: (text, around) => onEachStore(text.replace(ROOT, ''), around),
  letterCase: (text, around) => respelt(text, around, (typed, name) => typed.toLowerCase() === name.toLowerCase()),
  spelling: (text, around) => respelt(text, around, (typed, name) => typed.length > 2 && isOneSlipApart(typed, name)),
} satisfies Record<string, (text: string, around: Surroundings) => string[]>

export type Slip = keyof typeof REWRITES
