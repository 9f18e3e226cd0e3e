import type { ReleaseBytes } from '../model/bytes/source'
import { InputError } from '../model/errors'
import type { Job } from '../model/job'
import type { FileLayout } from '../model/layout'
import type { Input, InputFile } from '../splits/input'
import type { Split, Splits } from '../splits/splits'
import type { ContentCheck } from './content-check'
import type { FileAccess, FileSplit } from './file-access'
import type { FileRecords, FileTotals, Owned, Unit } from './file-records'
import type { Reading } from './reading'
import type { Scans } from './scans'
import type { StopLog } from './stops'
import type { CloseUpOf, FormatName, UnitOf } from './table'
import type { LineOptions } from './text/line-options'
import type { LineSink } from './text/line-reader'
import type { Checkpoint } from './text/resume'

/** One file that has bytes, under one plan. */
export interface PlannedFile {
  splits: Splits
  fileIndex: number
  scans: Scans
}

/** What every format says of a split's edge. Each adds what its own close-up draws. */
export interface CloseUp {
  /** The last earlier split that reads anything, and what it owns. Those in between are empty. */
  earlier?: Owned & { split: number }
}

export interface ReadOptions {
  /** A place inside the split to go on from. Only lines have such places. */
  from?: Checkpoint
  /** Where to note that the reader ended before its data did. */
  stops?: StopLog
}

/** Records that are text, as Spark's record reader gives them. */
export interface TextRecords {
  /**
   * Hands a split's records to the sink. It pauses after each read of the buffer, and yields how many bytes it has
   * fetched, so that the caller can drain its sink, stop early or come back later.
   */
  read(split: FileSplit, sink: LineSink, job: Job, options?: ReadOptions): AsyncGenerator<number>
}

/** How files become records, with all of a read's options applied. table.ts lists the formats. */
export interface Format<OwnUnit extends Unit = UnitOf, OwnCloseUp extends CloseUp = CloseUpOf> {
  /** Chooses the format's view on the page, and nothing else. */
  name: FormatName
  /** Equal for two formats that read alike. */
  id: string
  access: FileAccess
  /** Whether it lets a file be cut. The file's codec has a say too: see `canSplit`. */
  isSplittable: boolean
  /** Whether a split without a record ends its task, so that the rest of the partition is lost. */
  endsAtIgnoredFile?: boolean
  /** The map asks for units only when it is zoomed in this far. */
  maxBytesPerPx: number
  /** Present where the records can be written as text, shown on the Bytes tab and stepped through. */
  text?: TextRecords
  /** Present where that text is cut into lines. */
  lines?: LineOptions
  /** The size that the user assumes for the groups of files without a footer. It never enters a count of rows. */
  rowGroupSize?: number

  /** Its own findings, which are looked for once the records are counted. Import them here, so that they load late. */
  checks?(): Promise<ContentCheck[]>
  open(file: PlannedFile): FileRecords<OwnUnit>
  /** Begins the reads of a file that the count is about to reach, where they are short. See `ReadAhead`. */
  readAhead?(file: InputFile): ReleaseBytes | void
  /** Whether no read of the file can fail, and its first records can be shown before it is counted. */
  isExact(file: InputFile): boolean
  /** What an earlier count found, where it holds for any plan. A slider step then need not open the file. */
  knownTotals?(file: InputFile, scans: Scans): FileTotals | undefined
  /** Present where a split's units follow from the plan alone, without the file's bytes. */
  knownUnits?(split: Split): OwnUnit[]
  /** Present where files are made of groups. Throws Spark's error for a file whose footer cannot be read. */
  layoutOf?(file: InputFile): Promise<FileLayout | undefined>
  /** For an uncompressed split that does not start its file. It needs bytes unless the format has layouts. `undefined` until the count has come far enough. */
  closeUpAt?(reading: Reading, split: Split, job: Job): Promise<OwnCloseUp | undefined>
}

/** Whether a file's records can be counted: from its bytes, or from a layout of this format that stands in for them. */
export const canCount = ({ name }: Format, { node }: InputFile): boolean =>
  !!node.source || node.layout?.format === name

export const canSplit = (format: Format, input: Input, fileIndex: number): boolean =>
  format.isSplittable && !input.unsplittable[fileIndex]

export function textOf({ text }: Format): TextRecords {
  if (!text) throw new InputError('recordsNotText')
  return text
}
