// A revision's records are stored in parts. Only one part is in memory at a time, for there may be a million records.
import { promisifyRequest } from 'idb-keyval'
import { copyOfName } from '../../core/fs/namespace'
import { nameOf, parentOf } from '../../core/fs/path'
import { nodeOf } from '../../core/fs/scenario-files'
import type { Edit } from '../edits'
import type { LogRecord } from './records'

const RECORDS_PER_PART = 5000

/** A record that was read, or the puts of listed files that followed one another into one folder. */
export type ReadRecord = LogRecord | Extract<Edit, { op: 'putListed' }>

export const logKeys = (first: number, last: number): IDBKeyRange =>
  IDBKeyRange.bound(['log', first], ['log', last + 1])

/** Gives the number of records. */
export async function putParts(store: IDBObjectStore, revision: number, records: Iterable<LogRecord>): Promise<number> {
  const waiting: LogRecord[] = []
  let [count, index] = [0, 0]
  const put = (): IDBRequest => store.put(JSON.stringify(waiting.splice(0)), ['log', revision, index++])
  for (const record of records) {
    count++
    if (waiting.push(record) === RECORDS_PER_PART) await promisifyRequest(put())
  }
  if (waiting.length > 0) put()
  return count
}

export function addRecord(records: ReadRecord[], record: LogRecord): void {
  if (record.op !== 'put' || record.origin !== 'listed') return void records.push(record)
  const path = parentOf(record.path)
  let last = records.at(-1)
  if (last?.op !== 'putListed' || last.path !== path) records.push((last = { op: 'putListed', path, files: new Map() }))
  last.files.set(copyOfName(nameOf(record.path)), nodeOf(record))
}

export async function readParts(
  store: IDBObjectStore,
  keys: IDBKeyRange,
): Promise<{ records: ReadRecord[]; recordCount: number }> {
  const records: ReadRecord[] = []
  let recordCount = 0
  const request = store.openCursor(keys)
  for (let cursor; (cursor = await promisifyRequest(request)); cursor.continue()) {
    const part = JSON.parse(cursor.value as string) as LogRecord[]
    recordCount += part.length
    for (const record of part) addRecord(records, record)
  }
  return { records, recordCount }
}
