// Mirrors SparkSubmitOptionParser and SparkSubmitArguments, through which the shells' options go too.
import type { SettingsFormat } from '../format'
import { modelledName, redacted, unusedBySubmit, type Parsed, type Property } from './keep-modelled'
import { UNKNOWN, commandAt, wordsOf } from './shell-words'

const PROGRAM =
  /(?<=^|[\s/\\"'(!$#%>=])(spark[23]?-(?:submit|shell|sql)|pyspark[23]?|sparkR|org\.apache\.spark\.deploy\.SparkSubmit)(?:\.cmd|\.sh)?["']?(?=\s|\\|$)/
/** What may stand before a program that no option follows: a prompt, and the program's folder. */
const BEFORE_PROGRAM = /^\s*(?:.{0,100}[$#%>❯]\s*|!)?(?:(?:sudo|nohup|time|exec)\s+)*(?:\S*[/\\])?$/
/** People also paste the options alone. */
const LONE_OPTION = /^\s*(?:--conf|--master|--num-executors|--executor-cores|--total-executor-cores|--deploy-mode)[\s=]/

/** These options win over a --conf, wherever it stands. */
const SETTING_OPTIONS = new Map<string, Pick<Property, 'key' | 'masters'>>([
  ['--master', { key: 'spark.master' }],
  ['--num-executors', { key: 'spark.executor.instances', masters: /^(yarn|k8s)/ }],
  ['--executor-cores', { key: 'spark.executor.cores', masters: /^(yarn|k8s|spark)/ }],
  ['--total-executor-cores', { key: 'spark.cores.max', masters: /^(spark|mesos|k8s)/ }],
])
const CONF_OPTIONS = ['--conf', '-c']
const OTHER_OPTIONS = new Set(
  `--archives --class --deploy-mode --driver-class-path --driver-cores --driver-default-class-path --driver-java-options
   --driver-library-path --driver-memory --exclude-packages --executor-memory --files --jars --keytab --kill --name
   --packages --principal --properties-file --proxy-user --py-files --queue --remote --repositories --status`.split(
    /\s+/,
  ),
)
const SWITCHES = [
  '--help',
  '-h',
  '--load-spark-defaults',
  '--supervise',
  '--usage-error',
  '--verbose',
  '-v',
  '--version',
]

/** A variable among the options may hold more of them, unless its name says that it is the application. */
const APPLICATION_VARIABLE = /^(?!.*(opt|arg|conf|param|flag|jars)).*(jar|app|script|py|file|main|job)/i

const takesValue = (option: string): boolean =>
  CONF_OPTIONS.includes(option) || SETTING_OPTIONS.has(option) || OTHER_OPTIONS.has(option)

/** What follows the program's name, if the line starts a command. A shell takes Spark's options among its own. */
function openingOf(line: string): { rest: string; isShell: boolean } | undefined {
  if (LONE_OPTION.test(line)) return { rest: line, isShell: false }
  const found = PROGRAM.exec(line)
  if (!found || /^\s*(<|#?\s*spark\.|sun\.java\.command)/.test(line)) return undefined
  const [before, rest] = [line.slice(0, found.index), line.slice(found.index + found[0].length)]
  const hasOptions = /^\s*([-–—\\^`]|$)/.test(rest) && rest.trim() !== ''
  // A # is root's prompt, but also starts a comment that speaks of the program.
  const isCommand = /^\s*#/.test(line)
    ? hasOptions && /^\s*#\s*\S*$/.test(before)
    : BEFORE_PROGRAM.test(before) || (hasOptions && !/\b(install|grep|import)\b/.test(before))
  return isCommand ? { rest, isShell: !/submit/i.test(found[1]) } : undefined
}

export const startsCommand = (line: string): boolean => openingOf(line) !== undefined

/** Each option with its value, and each other word by itself. */
function* argumentsOf(words: string[]): Generator<{ word: string; value?: string }> {
  for (let at = 0; at < words.length; at++) {
    const [, word = words[at], attached] = /^(--[^=]+)=(.+)$/s.exec(words[at]) ?? []
    yield { word, value: attached ?? (takesValue(word) ? words[++at] : undefined) }
  }
}

function parse(lines: string[]): Parsed {
  const { rest, isShell } = openingOf(lines[0])!
  const [confs, options]: Property[][] = [[], []]
  const [unreadLines, includeLines]: number[][] = [[], []]
  const ignored: string[] = []
  const lineOf = (text: string): number =>
    Math.max(1, lines.findIndex((line) => line.includes(text.replaceAll(UNKNOWN, ''))) + 1)
  let [isPastApplication, followsUnknownOption] = [false, false]

  function take(list: Property[], property: Omit<Property, 'lineNumber'>): void {
    const unknown = redacted(property).includes(UNKNOWN) ? 'shellVariable' : undefined
    if (!isPastApplication) list.push({ ...property, unknown, lineNumber: lineOf(property.key) })
    // The application's own arguments can be anything, so none is named but a setting that was meant for Spark.
    else if (modelledName(property.key)) list.push({ ...property, unused: 'afterApplication', lineNumber: 1 })
  }

  for (const { word, value } of argumentsOf(wordsOf(commandAt(lines, 0, rest).text))) {
    const setting = SETTING_OPTIONS.get(word)
    const [, key, text] = (CONF_OPTIONS.includes(word) && /^([^=]+)=(.*)$/s.exec(value ?? '')) || []
    const mayBeValue = followsUnknownOption
    followsUnknownOption = false
    if (setting && value !== undefined) take(options, { ...setting, value })
    else if (key?.startsWith('spark.') || (key && modelledName(key)))
      take(confs, { key, value: text, unused: unusedBySubmit(key) })
    else if (isPastApplication || SWITCHES.includes(word)) continue
    else if (word === '--properties-file') includeLines.push(lineOf(word))
    else if (OTHER_OPTIONS.has(word)) ignored.push(word)
    else if (takesValue(word)) unreadLines.push(lineOf(value ?? word))
    else if (word.startsWith(UNKNOWN) && word.endsWith(UNKNOWN) && !APPLICATION_VARIABLE.test(word))
      unreadLines.push(lineOf(word))
    else if (isShell) continue
    else if (word.startsWith('-')) {
      unreadLines.push(lineOf(word))
      followsUnknownOption = value === undefined
    } else isPastApplication = !mayBeValue || /\.(jar|py|R)$/.test(word)
  }
  return { layer: 'job', properties: [...confs, ...options], ignored, unreadLines, includeLines }
}

export const sparkSubmit: SettingsFormat = {
  name: 'spark-submit',
  extent(lines, at) {
    const opening = openingOf(lines[at])
    return opening ? commandAt(lines, at, opening.rest).lineCount : 0
  },
  parse,
}
