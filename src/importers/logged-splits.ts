// The lines in which a task names what it reads: HadoopRDD's "Input split:" and FileScanRDD's "Reading File".
import type { Line } from './lines'
import { withoutPassword } from './listings/uris'

export interface LoggedSplit extends Omit<Line, 'text'> {
  /** As logged, without URL escapes. CombineFileSplit logs no scheme or host. */
  path: string
  start: number
  length: number
}

type Logged = Pick<LoggedSplit, 'path' | 'start' | 'length'>

/** A quote ends the message in Spark 4's JSON logs. */
const INPUT_SPLIT =
  /Input\ssplit:\s(?:Paths:(\/.*?):(\d{1,16})\+(\d{1,16})(?=,\/|["\s]|$)|(.+?):(\d{1,16})\+(\d{1,16})(?=["\s]|$))/
const READING_FILE = /Reading\s[Ff]ile\spath:\s(.+?),\srange:\s(\d{1,16})-(\d{1,16})(?=[,"\s]|$)/
const MAX_SEARCHED_LENGTH = 8192

function decoded(uri: string): string {
  try {
    return decodeURIComponent(uri)
  } catch {
    return uri
  }
}

function loggedIn(text: string): Logged | undefined {
  const [path, start, length] = INPUT_SPLIT.exec(text)?.slice(1).filter(Boolean) ?? []
  if (path) return { path, start: Number(start), length: Number(length) }
  const [, uri, from, to] = READING_FILE.exec(text) ?? []
  if (uri && Number(to) >= Number(from))
    return { path: decoded(uri), start: Number(from), length: Number(to) - Number(from) }
}

/** Of a combined split, the first file's part, which is enough to find the partition. */
export function loggedSplitOf({ text, source, lineNumber }: Line): LoggedSplit | undefined {
  const logged = loggedIn(text.slice(0, MAX_SEARCHED_LENGTH))
  return logged && { ...logged, path: withoutPassword(logged.path), source, lineNumber }
}

export const resemblesLoggedSplit = (text: string): boolean => /Input\ssplit:|Reading\s[Ff]ile\spath:/.test(text)
