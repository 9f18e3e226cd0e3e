import { checkLimit } from '../../model/limits'
import { PATH_LIMITS, type Budget } from '../limits'
import { pathError } from '../problems'

interface Group {
  start: number
  end: number
  alternatives: string[]
}

/** The first outermost pair of braces with a slash inside. Its alternatives lose their escapes, as in Hadoop. */
function groupWithSlash(glob: string, from: number): Group | undefined {
  let [start, depth, hasSlash] = [0, 0, false]
  let alternatives: string[] = []
  for (let at = from; at < glob.length; at++) {
    const isEscape = glob[at] === '\\'
    if (isEscape && ++at === glob.length) {
      const message = `Illegal file pattern: An escaped character does not present for glob ${glob} at ${at}`
      throw pathError('IOException', message, { kind: 'badGlob', glob })
    }
    const mark = isEscape ? '' : glob[at]
    if (mark === '{' && depth++ === 0) [start, hasSlash, alternatives] = [at, false, ['']]
    else if (depth === 0) continue
    else if (mark === '}' && --depth === 0) {
      if (hasSlash) return { start, end: at + 1, alternatives }
    } else if (mark === ',' && depth === 1) alternatives.push('')
    else {
      hasSlash ||= mark === '/'
      alternatives[alternatives.length - 1] += glob[at]
    }
  }
  return undefined
}

/** Mirrors GlobExpander: braces that span folders become separate globs, and other braces stay for the matcher. */
export function expandBraces(glob: string, budget: Budget): string[] {
  const expanded: string[] = []
  const waiting = [{ text: glob, from: 0 }]
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { text, from } = next
    budget.spend(text.length * 10)
    const group = groupWithSlash(text, from)
    if (!group) expanded.push(text)
    else {
      checkLimit(PATH_LIMITS.expansions, expanded.length + waiting.length + group.alternatives.length)
      for (const middle of group.alternatives.reverse()) {
        waiting.push({ text: text.slice(0, group.start) + middle + text.slice(group.end), from: group.start })
      }
    }
  }
  return expanded
}
