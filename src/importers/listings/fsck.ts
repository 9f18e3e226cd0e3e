import { checkLimit } from '../../core/model/limits'
import { IMPORT_LIMITS } from '../limits'
import { layOut, type ListedBlock } from './fsck-blocks'
import type { Line } from './listing'
import type { ListingFormat } from './listing-format'
import { UNNAMED_HDFS, uriOf } from './uris'

// A name can hold anything, so the last "N bytes, …" of a line is the one that counts.
const FILE =
  /^(\/.*)\s(\d{1,15})\sbytes,\s(?:replicated:\sreplication=\d+,\s|erasure-coded:\spolicy=(\S+),\s)?(\d+)\sblock\(s\)(?::|,\sOPENFORWRITE:)/s
const OTHER = /^(\/.*)\s<(dir|symlink)>$/s
const BLOCK =
  /^(\d+)\.\s+(?=\S{0,200}blk_)(?:(?!\slen=).)*\slen=(\d{1,15})(?:\s+(?:MISSING!|\w*repl=\d+)(?:\s+MISSING!)?)?(?:\s+\[(.*)\])?$/
/** `DatanodeInfoWithStorage[host:port,…]`, `/rack/host:port` or `host:port`; a striped block puts its id in front. */
const REPLICA = /^(?:blk_-?\d+:)?(?:\w+\[)?(?:(\/[^,]*)\/)?([^/,]+):\d+(?:[,(\]]|$)/
const WARNING = /^\/.*:\s+(CORRUPT|MISSING|Under replicated|Replica placement)\s/
const NAME_NODE = /^Connecting to namenode via https?:\/\/((?:[a-z\d-]+\.)*[a-z][a-z\d-]*|[\d.]+)[:/]/i

interface OpenFile {
  path: string
  size: number
  blockCount: number
  policy?: string
  blocks: ListedBlock[]
  line: Line
}

export const fsck: ListingFormat = {
  name: 'hdfs fsck -files',
  signature: /\b(hdfs|hadoop)\s+fsck\b|^FSCK started by /,
  isEntry: (text) => FILE.test(text) || OTHER.test(text) || BLOCK.test(text),
  resemblesEntry: /^\/.*\s(\d+\sb|bytes,)|\sblock\(s\):|^\d+\.\s+\S*(BP-|blk_)|\slen=\d/,

  open(listing) {
    let store = UNNAMED_HDFS
    let file: OpenFile | undefined
    let blockCount = 0
    // One string for each host, however many blocks name it.
    const hostNames = new Map<string, string>()

    function closeFile(): void {
      if (!file) return
      const { path, size, blocks, line } = file
      const isWhole = blocks.length >= file.blockCount
      if (!isWhole && blocks.length > 0) listing.skip(line, 'blocksCut')
      listing.file({ path, size, ...layOut(file, isWhole) }, line)
      file = undefined
    }

    function hostsIn(list: string): string[] | undefined {
      const replicas = list === '' ? [] : list.split(/,\s/).map((replica) => REPLICA.exec(replica))
      if (!replicas.every((replica) => replica !== null)) return undefined
      return replicas.map(([, rack, host]) => {
        if (rack) listing.racks.set(host, rack)
        if (!hostNames.has(host)) hostNames.set(host, host)
        return hostNames.get(host)!
      })
    }

    function readBlock([text, index, length, list]: RegExpExecArray): boolean {
      const hosts = list === undefined ? (text.endsWith('MISSING!') ? [] : undefined) : hostsIn(list)
      if (Number(index) !== file?.blocks.length || (list !== undefined && !hosts)) return false
      checkLimit(IMPORT_LIMITS.blocks, ++blockCount)
      file.blocks.push({ length: Number(length), hosts })
      return true
    }

    return {
      read(line) {
        const block = BLOCK.exec(line.text)
        if (block) return readBlock(block)
        const [, path, size, policy, count] = FILE.exec(line.text) ?? []
        const [, otherPath, type] = (!path && OTHER.exec(line.text)) || []
        if (!path && !type) {
          const host = NAME_NODE.exec(line.text)?.[1]
          if (host) store = `hdfs://${host.toLowerCase()}:8020`
          return WARNING.test(line.text)
        }
        closeFile()
        if (type === 'dir') listing.folder(uriOf(otherPath, store), line)
        else if (type) listing.skip(line, 'link')
        else
          file = { path: uriOf(path, store), size: Number(size), blockCount: Number(count), policy, blocks: [], line }
        return true
      },
      finish: closeFile,
    }
  },
}
