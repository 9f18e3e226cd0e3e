import fc from 'fast-check'
import { memorySource, type ByteSource, type Bytes } from './model/bytes/source'
import { encodeText } from './model/bytes/utf8'
import { codecFor } from './codecs/table'
import type { Namespace } from './fs/namespace'
import { UNHURRIED } from './model/job'
import { textOf, type Format } from './formats/format'
import type { Line } from './formats/text/line-reader'
import { MAPRED, MAPREDUCE, type LineOptions } from './formats/text/line-options'
import { textFormat } from './formats/text/text'
import { namespaceOf } from './fs/scenario-files'
import { parseScenario } from './model/schema'
import { Conf } from './model/settings/conf'
import { MAX_INT } from './model/settings/parsers'
import { inputOf, type Input } from './splits/input'
import type { Plan } from './splits/plan'
import { loadTables } from './readers/data-frame/load-tables'
import { readerOf } from './readers/readers'
import { cutFiles, type Split, type Splits } from './splits/splits'

// So that `planned` need not wait.
await loadTables()

export function splitsOver(content: string | Bytes | ByteSource, splitSize: number, name = 'a.txt'): Splits {
  const bytes = typeof content === 'string' ? encodeText(content) : content
  const source = 'read' in bytes ? bytes : memorySource(bytes)
  const node = { type: 'file', origin: 'stored', size: source.size, source } as const
  const input = inputOf([{ path: `file:/${name}`, scheme: 'file', node }], (path) => codecFor(path, '4.1'))
  return cutFiles(input, () => splitSize, false)
}

export async function linesOf(split: Split, format: Format | LineOptions): Promise<Line[]> {
  const lines: Line[] = []
  const text = textOf('open' in format ? format : textFormat(format))
  for await (const _ of text.read(split, { line: (line) => lines.push(line) }, UNHURRIED));
  return lines
}

/** Text that is full of delimiters and pieces of them, with a format that can stumble over it. */
export function troubledReads(maxPieces: number): fc.Arbitrary<{ text: string; format: LineOptions }> {
  return fc.constantFrom(undefined, '|', '||', '\n\n', 'aab', 'aba', '<|>').chain((delimiter) => {
    const end = delimiter ?? '\r\n'
    const piece = fc.constantFrom('a', 'b', 'xyz', 'xxxxxxxxx', '\n', '\ufeff', end, end, end, end[0], end.slice(1))
    return fc.record({
      text: fc.array(piece, { maxLength: maxPieces, size: 'max' }).map((pieces) => pieces.join('')),
      format: fc.record({
        delimiter: fc.constant(delimiter === undefined ? undefined : encodeText(delimiter)),
        maxLineLength: fc.oneof(fc.constant(MAX_INT), fc.integer({ min: 1, max: 16 })),
        bufferSize: fc.constantFrom(1, 3, 7, 65536, 65536),
        recordReader: fc.constantFrom(MAPRED, MAPREDUCE),
      }),
    })
  })
}

/** A scenario as JSON, taken as far as its plan. */
export function planned(value: unknown): { namespace: Namespace; conf: Conf; input: Input; plan: Plan } {
  const scenario = parseScenario(value)
  const [namespace, conf] = [namespaceOf(scenario.files), new Conf(scenario)]
  const input = readerOf(conf).list(namespace, conf)
  return { namespace, conf, input, plan: readerOf(conf).plan(input, conf) }
}
