// Whether the call suits its files. These put the count itself in doubt, so the screen has them beside it.
import { placeOf } from '../../fs/input-place'
import type { Namespace } from '../../fs/namespace'
import { nameOf, parentOf } from '../../fs/path'
import { applying, finding, type Finding } from '../../model/finding'
import { oncePer } from '../../model/recent'
import type { Conf } from '../../model/settings/conf'
import type { InputCall } from '../../readers/input-call'
import type { ReaderChoice } from '../../readers/reader'
import { READER_CHOICES, choiceOf, pathsOf, readsText } from '../../readers/traits'
import type { Input, InputFile } from '../../splits/input'
import { argumentFor } from '../inputs/default-call'
import { choiceFor, isBinaryKind, mainKindOf, sampleKinds, type FileKind, type KnownFile } from '../inputs/kinds'
import { tablesAround, type LoggedTable } from '../inputs/table-logs'

export interface Misread {
  kind: FileKind
  /** Of one such file. */
  name: string
  /** The call's reader. */
  reader: string
  /** The call that suits the input, where Splitscope has one. */
  better?: InputCall
}

export interface KindFindings {
  binaryAsText: Misread
  avroFiles: Misread
  otherReader: Misread
  tableLog: LoggedTable & { count: number; reader: string }
}

declare module '../../model/finding' {
  interface Findings extends KindFindings {}
}

const kindsIn = oncePer((files: InputFile[]) => sampleKinds(files))

/** Whether the reader would take binary bytes for text. A file that is only listed has none to take. */
export async function readsBinaryAsText(input: Input, { setup }: Conf): Promise<boolean> {
  if (choiceOf(setup.read).isBinary) return false
  return (await kindsIn(input.files)).some(({ kind, node }) => isBinaryKind(kind) && node.source?.size)
}

function misread({ kind, path }: KnownFile, { setup: { read } }: Conf, choice?: ReaderChoice): Misread {
  const argument = choice && pathsOf(read).length > 1 ? argumentFor(choice, read.path) : read.path
  const better = choice && argument ? { api: choice.read.api, format: choice.read.format, path: argument } : undefined
  return { kind, name: nameOf(path), reader: choiceOf(read).name, better }
}

async function readerFinding(input: Input, conf: Conf): Promise<Finding | undefined> {
  const present = choiceOf(conf.setup.read)
  const files = (await kindsIn(input.files)).filter(({ node }) => node.size > 0)
  const binaries = files.filter(({ kind }) => isBinaryKind(kind))
  const isGarbled = !present.isBinary && binaries.length > 0
  const kind = mainKindOf(isGarbled ? binaries : files)
  const file = files.find((each) => each.kind === kind)
  if (!file) return undefined
  if (kind === 'avro') return finding('avroFiles', 'warning', misread(file, conf))
  if (isGarbled) return finding('binaryAsText', 'danger', misread(file, conf, choiceFor(kind)))
  // A name that tells nothing may be a table's, and only bytes can show that it is not.
  const isPlainText = kind === 'text' && present.isBinary && !!file.node.source
  const choice = choiceFor(kind) ?? (isPlainText ? READER_CHOICES[0] : undefined)
  if (!choice || choice === present) return undefined
  return finding('otherReader', readsText(present.read) ? 'info' : 'warning', misread(file, conf, choice))
}

const foldersOf = oncePer((files: InputFile[]) => {
  const folders = new Set<string>()
  files.forEach((file, at) => {
    if (!file.parent || file.parent !== files[at - 1]?.parent) folders.add(`${parentOf(file.path)}/`)
  })
  return [...folders]
})

/** An input is listed anew whenever the files change, so this holds for as long as it does. */
const tablesOf = oncePer((input: Input) =>
  oncePer((namespace: Namespace) => tablesAround(namespace, foldersOf(input.files))),
)

/** It needs no input, for a table's own folders are often why the listing fails. */
export function tableLogFindings(namespace: Namespace, conf: Conf, input?: Input): Finding[] {
  const { read } = conf.setup
  const places = (): string[] => pathsOf(read).flatMap((text) => placeOf(namespace, conf, text)?.place ?? [])
  const tables = input?.files.length ? tablesOf(input)(namespace) : tablesAround(namespace, places())
  const [first] = tables
  return applying(
    first && finding('tableLog', 'warning', { ...first, count: tables.length, reader: choiceOf(read).name }),
  )
}

export async function kindFindings(namespace: Namespace, conf: Conf, input?: Input): Promise<Finding[]> {
  // What kind of table it is does not depend on the folders that a filter keeps.
  const listed = input?.pruned?.listed ?? input
  return applying(...tableLogFindings(namespace, conf, listed), listed && (await readerFinding(listed, conf)))
}
