import type { Input } from '../../splits/input'
import { FilePass } from '../rows/file-pass'
import type { Advance, Spot, Tally } from '../text/content/pass'
import { LINE_ENDS } from '../text/marks'
import type { LineOptions } from '../text/line-options'
import { JsonDocument } from './json-document'
import type { JsonSyntax } from './json-value'

/** Each counts files. */
export interface DocumentShapes {
  /** Its one value spans lines. */
  indented?: Tally
  /** Its first value has a line to itself, and more follows. The spot is where. */
  lines?: Tally
  /** Its first value spans lines and more follows, so neither way of reading suits it. */
  joined?: Tally
}

/** A value that is still sound this far past its first line end is taken to be so to its end. */
const MAX_INDENTED_BYTES = 2 ** 20

/** Looks at how each file's first value lies among its lines. */
export class DocumentPass extends FilePass<DocumentShapes> {
  constructor(
    input: Input,
    lines: LineOptions,
    private readonly syntax: JsonSyntax,
    private readonly readsWholeValues: boolean,
  ) {
    super(input, lines, {})
  }

  protected async *read(file: number): AsyncGenerator<Advance> {
    const document = new JsonDocument(this.syntax)
    const opening: Spot = { file, offset: 0, line: 0 }
    let [line, isCutShort] = [0, false]
    for await (const [bytes, storedBytes] of this.buffersOf(file)) {
      const base = document.position
      document.take(bytes)
      line += LINE_ENDS.count(bytes, 0, Math.min(bytes.length, (document.unreadAt ?? Infinity) - base))
      isCutShort =
        !this.readsWholeValues && document.position - (document.innerLineEnd ?? Infinity) > MAX_INDENTED_BYTES
      yield [bytes.length, storedBytes]
      if (document.isSettled || isCutShort) break
    }
    const { innerLineEnd, unreadAt, valueEnd, hasFailed } = document
    if (unreadAt !== undefined)
      this.note(innerLineEnd === undefined ? 'lines' : 'joined', { file, offset: unreadAt, line })
    else if (innerLineEnd !== undefined && !hasFailed && (valueEnd !== undefined || isCutShort))
      this.note('indented', opening)
    yield [0, this.input.files[file].node.size]
  }

  private note(shape: keyof DocumentShapes, first: Spot): void {
    ;(this.found[shape] ??= { count: 0, first }).count++
  }
}
