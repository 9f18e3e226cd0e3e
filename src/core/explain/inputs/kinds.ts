// What a file holds, as far as its name and its first bytes tell. Spark never asks: it does what the call says.
import { ADDED_ENDINGS } from '../../codecs/added-codecs'
import { CODECS } from '../../codecs/table'
import { Utf8Check, likelyEncodingOf, markedEncodingOf } from '../../formats/text/content/encoding'
import type { FileNode } from '../../fs/namespace'
import { readOpening } from '../../model/bytes/read-ahead'
import type { ByteSource } from '../../model/bytes/source'
import { isRefusal } from '../../model/errors'
import { oncePer } from '../../model/recent'
import type { ReaderChoice } from '../../readers/reader'
import { READER_CHOICES } from '../../readers/traits'

export type FileKind = 'text' | 'csv' | 'json' | 'parquet' | 'orc' | 'avro' | 'binary'

interface KindRow {
  kind: FileKind
  endings: string[]
  /** What a file starts with. */
  magic?: RegExp
  isBinary: boolean
}

const KINDS: KindRow[] = [
  { kind: 'csv', endings: ['.csv', '.tsv'], isBinary: false },
  { kind: 'json', endings: ['.json', '.jsonl', '.ndjson'], isBinary: false },
  // PARE opens a file whose footer is encrypted.
  { kind: 'parquet', endings: ['.parquet', '.parq', '.pq'], magic: /^PAR[1E]/, isBinary: true },
  { kind: 'orc', endings: ['.orc'], magic: /^ORC/, isBinary: true },
  { kind: 'avro', endings: ['.avro'], magic: /^Obj.*avro\.schema/s, isBinary: true },
  { kind: 'binary', endings: [], isBinary: true },
]

const CODEC_ENDINGS = new Set([...CODECS.map(({ ending }) => ending), '.gzip', '.zstd', ...ADDED_ENDINGS])
const OPENING_BYTES = 1024
/** Tab, LF, form feed, CR, and the escape of a coloured log. */
const TEXT_CONTROLS = [9, 10, 12, 13, 27]
/** Hive's text tables part their fields with up to three more, and a log can hold NULs. */
const MAX_OTHER_CONTROLS = 4
/** Each costs a read, and the first picture waits for them. docs/files.md states it. */
const MAX_SPREAD_FILES = 64
const MAX_ENDINGS = 32

export interface NamedFile {
  path: string
  /** Where it is at hand, for a path may have to be put together. */
  name?: string
  node: FileNode
}

export interface KnownFile extends NamedFile {
  kind: FileKind
}

export const isBinaryKind = (kind: FileKind): boolean => KINDS.some((row) => row.kind === kind && row.isBinary)

/** The entry of the reader menu that is made for a kind of file. */
export function choiceFor(kind: FileKind): ReaderChoice | undefined {
  return READER_CHOICES.find(({ read }) => read.format === kind)
}

function endingOf(path: string): string {
  const dot = path.lastIndexOf('.')
  return dot > path.lastIndexOf('/') ? path.slice(dot).toLowerCase() : ''
}

function isUtf8(opening: Uint8Array): boolean {
  let isValid = true
  new Utf8Check(() => (isValid = false)).take(opening, 0, opening.length, 0)
  return isValid
}

const binaryKindOf = oncePer(async (source: ByteSource): Promise<FileKind | undefined> => {
  const bytes = await readOpening(source, OPENING_BYTES)
  const opening = Array.from(bytes)
  const controls = new Set(opening.filter((byte) => byte < 32 && !TEXT_CONTROLS.includes(byte)))
  const start = String.fromCharCode(...opening)
  const signed = KINDS.find(({ magic }) => magic?.test(start))
  const isMixed = controls.size > MAX_OTHER_CONTROLS
  // A line of text can start with "ORC" too.
  if (signed && (isMixed || controls.has(0))) return signed.kind
  if (markedEncodingOf(opening) ?? likelyEncodingOf(opening)) return undefined
  return isMixed || (controls.has(0) && !isUtf8(bytes)) ? 'binary' : undefined
})

async function kindByBytes({ source }: FileNode): Promise<FileKind | undefined> {
  try {
    return source && !source.lineLength ? await binaryKindOf(source) : undefined
  } catch (error) {
    // The count says why a file cannot be read.
    if (isRefusal(error)) return undefined
    throw error
  }
}

export async function kindOf({ path, node }: NamedFile): Promise<FileKind> {
  const lastEnding = endingOf(path)
  const isCompressed = CODEC_ENDINGS.has(lastEnding)
  const ending = isCompressed ? endingOf(path.slice(0, -lastEnding.length)) : lastEnding
  const named = KINDS.find(({ endings }) => endings.includes(ending))
  if (named?.isBinary) return named.kind
  const found = await kindByBytes(node)
  return (isCompressed && found === 'binary' ? undefined : found) ?? named?.kind ?? 'text'
}

/** The kinds of a few files that stand for all: some at even distances, and the first with each ending. */
export function sampleKinds(files: Iterable<NamedFile> & { length: number }): Promise<KnownFile[]> {
  const step = Math.ceil(files.length / MAX_SPREAD_FILES)
  const [endings, sample] = [new Set<string>(), [] as NamedFile[]]
  let [index, ending] = [0, '']
  for (const file of files) {
    const [name, seenCount] = [file.name ?? file.path, endings.size]
    if (seenCount < MAX_ENDINGS && !(ending && name.endsWith(ending))) endings.add((ending = endingOf(name)))
    if (index++ % step === 0 || endings.size > seenCount) sample.push(file)
  }
  return Promise.all(sample.map(async ({ path, node }) => ({ path, node, kind: await kindOf({ path, node }) })))
}

/** The kind that holds the most bytes, so that a README does not outvote a table. */
export function mainKindOf(files: readonly KnownFile[]): FileKind {
  const weights = new Map<FileKind, number>()
  // Empty files count for a little, so that they decide where there are no others.
  for (const { kind, node } of files) weights.set(kind, (weights.get(kind) ?? 0) + node.size + 1)
  return [...weights].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'text'
}
