import { decodeText, settledLength } from '../model/bytes/utf8'
import type { SparkError } from '../model/errors'
import type { Job } from '../model/job'
import type { Split } from '../splits/splits'
import type { Verdict } from './rows/verdict'
import type { UnitOf } from './table'

/** The bytes of the units that a split reads. Empty where they are equal. */
export interface Owned {
  from: number
  to: number
}

export const PREVIEW_BYTES = 400

/** Decodes the opening of a record of `length` bytes, without a character that the preview itself cuts. */
export function previewText(opening: Uint8Array, length: number): string {
  return decodeText(opening.length < length ? opening.subarray(0, settledLength(opening)) : opening)
}

export interface RecordPreview {
  key: number
  /** Where it starts in the file. Absent in a compressed one. */
  start?: number
  /** Of the text, in bytes. Absent while the end of a very long line is not yet found. */
  length?: number
  /** The first PREVIEW_BYTES of it at most. */
  text: string
  /** Where records are parsed into rows. */
  verdict?: Verdict
}

/** What a split reads whole or not at all, such as a line. A format's own units may say more. */
export interface Unit {
  /** The split that reads it. */
  split: number
  start: number
  /** While its end is not yet found, it stops with the range that was asked for. */
  end: number
  /** How many records it gives. */
  records: number
}

/** A unit of text, with what Hadoop takes its offset to be. */
export interface KeyedUnit extends Unit {
  key: number
  /** Where lines are parsed into rows. */
  verdict?: Verdict
}

export interface FileTotals {
  /** Of the splits that do not fail. */
  records: number
  /** Of a compressed file that can be read to its end. */
  expandedBytes?: number
  /** Inside a line of 2 GiB or more, which no Spark task can hold. */
  giantLineAt?: number
}

/** How far the count of one file has come. */
export type OnCounted = (doneBytes: number, records: number) => void

export type OnFailed = (split: Split, error: SparkError) => void

/**
 * What one file's splits read under one plan. Only `countAll` does long work. The rest answer from a few small reads,
 * or with `undefined` until `countAll` has come far enough.
 */
export interface FileRecords<OwnUnit extends Unit = UnitOf> {
  /** Goes on past a split whose task fails. */
  countAll(job: Job, onCounted: OnCounted, onFailed: OnFailed): Promise<FileTotals>
  /** Throws Spark's error for a split whose task fails. */
  count(split: Split, job: Job): Promise<number | undefined>
  /** Present where `records` lists lines, which need not give one row each: how many it lists. See `listedCount`. */
  countListed?(split: Split, job: Job): Promise<number | undefined>
  /** A compressed split owns no range of the file. */
  owned(split: Split, job: Job): Promise<Owned | undefined>
  /** The index of the last split before this one that reads a unit; `null` where none does. */
  readerBefore(split: Split, job: Job): Promise<number | null | undefined>
  /**
   * Up to `max` records from the `first`, counted from 0. Far into a compressed split this is long work too. Once `count`
   * has thrown for the split, these are the records before its failure.
   */
  records(split: Split, first: number, max: number, job: Job): Promise<RecordPreview[]>
  /** The units that touch a short range of an uncompressed file, split by split. Repeated ones come once for each. */
  unitsIn(start: number, end: number, job: Job): Promise<OwnUnit[] | undefined>
}

/** How many entries `records` has for a split. */
export function listedCount(file: FileRecords<Unit>, split: Split, job: Job): Promise<number | undefined> {
  return file.countListed ? file.countListed(split, job) : file.count(split, job)
}

/** A line that Hadoop drops for reaching the maximum line length, so that no parser sees it. */
export const isTooLong = (line: Unit): boolean => line.records === 0 && !verdictOf(line)

export const verdictOf = (unit: Unit): Verdict | undefined => (unit as Partial<KeyedUnit>).verdict
