import { QUESTIONS, type Question } from '../core/model/question'

export const LINK_VERSION = '1'

/** What follows the # of a link: `v1=DATA`, after `embed&` and `exercise=QUESTION&` where they apply. */
export interface Fragment {
  isEmbed: boolean
  question?: Question
  version: string
  data: string
}

/** `lesson=ID/STEP`, with steps counted from 1, or `practice=TOPIC/SEED`. */
export interface CourseLink {
  kind: 'lesson' | 'practice'
  name: string
  number: number
}

// Mail and chat programs escape marks, and HTML its ampersand.
const AND = '(?:&amp;|&|%26)'
const SCENARIO = new RegExp(
  `^#(embed${AND})?(?:exercise(?:=|%3D)(${QUESTIONS.join('|')})${AND})?v(\\d{1,6})(?:=|%3D|$)(.*)$`,
  'is',
)
const COURSE = new RegExp(`^#(embed${AND})?(lesson|practice)(?:=|%3D)([\\w-]*)(?:(?:/|%2F)(\\d+))?`, 'i')

const openingOf = (isEmbed: boolean): string => (isEmbed ? '#embed&' : '#')

export function printFragment(data: string, isEmbed: boolean, question?: Question): string {
  return `${openingOf(isEmbed)}${question ? `exercise=${question}&` : ''}v${LINK_VERSION}=${data}`
}

/** Gives nothing for a fragment that holds no scenario. */
export function parseFragment(hash: string): Fragment | undefined {
  const parts = SCENARIO.exec(hash)
  if (!parts) return undefined
  const question = parts[2]?.toLowerCase() as Question | undefined
  return { isEmbed: !!parts[1], question, version: parts[3], data: parts[4] }
}

export function printCourseFragment({ kind, name, number }: CourseLink, isEmbed: boolean): string {
  return `${openingOf(isEmbed)}${kind}=${name}/${number}`
}

export function parseCourseFragment(hash: string): (CourseLink & { isEmbed: boolean }) | undefined {
  const parts = COURSE.exec(hash.toLowerCase())
  if (!parts) return undefined
  return { isEmbed: !!parts[1], kind: parts[2] as CourseLink['kind'], name: parts[3], number: Number(parts[4] ?? 1) }
}

export const withoutEmbed = (address: string): string => address.replace(new RegExp(`#embed${AND}`, 'i'), '#')
