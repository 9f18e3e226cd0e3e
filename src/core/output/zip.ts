// Writes a ZIP without compression. A library would copy every byte, where our entries are mostly slices of the input.
import { crc32 } from '../model/bytes/crc32'
import { concatBytes, type Bytes, type Piece } from '../model/bytes/source'
import { encodeText } from '../model/bytes/utf8'
import { Spool, handOver, sizeOf, type Segment } from './spool'

interface ZipEntry {
  name: string
  segments: Segment[]
  crc: number
}

type Field = [bytes: 2 | 4 | 8, value: number]

const u16 = (value: number): Field => [2, value]
const u32 = (value: number): Field => [4, value]
const u64 = (value: number): Field => [8, value]

/** A field that holds its largest value sends the reader to the ZIP64 one. */
const MAX_16 = 0xffff
const MAX_32 = 0xffffffff
const SIGNATURES = { local: 0x04034b50, central: 0x02014b50, end64: 0x06064b50, locator: 0x07064b50, end: 0x06054b50 }
const VERSION = 20
const VERSION_64 = 45
const UTF8_NAME = 0x800
/** Info-ZIP's unzip takes the names in an archive from MS-DOS for code page 437, whatever UTF8_NAME says. */
const MADE_ON_UNIX = 3 << 8
/** A regular file with mode rw-r--r--, in the upper half of the attributes. */
const FILE_ATTRIBUTES = 0o100644 * 2 ** 16

function littleEndian(...fields: Field[]): Bytes {
  const bytes: number[] = []
  for (const [width, value] of fields) {
    for (let place = 0, rest = value; place < width; place++, rest = Math.floor(rest / 256)) bytes.push(rest % 256)
  }
  return new Uint8Array(bytes)
}

/** A ZIP holds local time as MS-DOS did: the time of day in steps of two seconds, and then the date from 1980. */
function dosTimeOf(at: Date): Field[] {
  return [
    u16((at.getHours() << 11) | (at.getMinutes() << 5) | (at.getSeconds() >> 1)),
    u16(((at.getFullYear() - 1980) << 9) | ((at.getMonth() + 1) << 5) | at.getDate()),
  ]
}

/** What the directory says of an entry. */
interface Listed {
  name: string
  size: number
  crc: number
  offset: number
}

const versionOf = (is64: boolean): Field => u16(is64 ? VERSION_64 : VERSION)
const narrow = (is64: boolean, value: number): Field => u32(is64 ? MAX_32 : value)
const wide = (is64: boolean, ...values: number[]): Bytes =>
  is64 ? littleEndian(u16(1), u16(8 * values.length), ...values.map(u64)) : new Uint8Array()

export class ZipWriter {
  private readonly entries = new Spool()
  private readonly listed: Listed[] = []

  constructor(private readonly modified = dosTimeOf(new Date())) {}

  async write(name: string, pieces: AsyncIterable<Piece> | Piece[]): Promise<void> {
    const spool = new Spool()
    let crc = 0
    for await (const piece of pieces) {
      crc = crc32(piece.bytes, crc)
      await spool.write(piece)
    }
    await this.add({ name, segments: spool.finish(), crc })
  }

  async add({ name, segments, crc }: ZipEntry): Promise<void> {
    const entry = { name, size: sizeOf(segments), crc, offset: this.entries.size }
    const is64 = entry.size >= MAX_32
    this.listed.push(entry)
    const header = this.header(entry, is64, [u32(SIGNATURES.local)], [], wide(is64, entry.size, entry.size))
    await this.entries.append([header, ...segments])
  }

  /** A writer for entries that are to come later, by `append`, but can be written meanwhile. */
  section(): ZipWriter {
    return new ZipWriter(this.modified)
  }

  async append(section: ZipWriter): Promise<void> {
    for (const entry of section.listed) this.listed.push({ ...entry, offset: this.entries.size + entry.offset })
    await this.entries.append(section.entries.finish())
  }

  async finish(): Promise<Blob> {
    const directory = new Spool()
    for (const entry of this.listed) await directory.append([this.centralHeader(entry)])
    const [count, offset, size] = [this.listed.length, this.entries.size, directory.size]
    const end64 = [
      ...[u32(SIGNATURES.end64), u64(44), u16(MADE_ON_UNIX | VERSION_64), u16(VERSION_64), u32(0), u32(0)],
      ...[u64(count), u64(count), u64(size), u64(offset)],
      ...[u32(SIGNATURES.locator), u32(0), u64(offset + size), u32(1)],
    ]
    const narrowCount = u16(Math.min(count, MAX_16))
    const end = littleEndian(
      ...(count >= MAX_16 || offset >= MAX_32 ? end64 : []),
      ...[u32(SIGNATURES.end), u16(0), u16(0), narrowCount, narrowCount, u32(size), u32(Math.min(offset, MAX_32))],
      u16(0),
    )
    return handOver([...this.entries.finish(), ...directory.finish(), end], 'application/zip')
  }

  private centralHeader(entry: Listed): Bytes {
    const { size, offset } = entry
    const is64 = Math.max(size, offset) >= MAX_32
    const opening = [u32(SIGNATURES.central), u16(MADE_ON_UNIX | VERSION_64)]
    // No comment, the first disk, and no mark of being text.
    const closing = [u16(0), u16(0), u16(0), u32(FILE_ATTRIBUTES), narrow(is64, offset)]
    return this.header(entry, is64, opening, closing, wide(is64, size, size, offset))
  }

  private header({ name, size, crc }: Listed, is64: boolean, opening: Field[], closing: Field[], extra: Bytes): Bytes {
    const nameBytes = encodeText(name)
    const fields = littleEndian(
      ...[...opening, versionOf(is64), u16(UTF8_NAME), u16(0), ...this.modified, u32(crc >>> 0)],
      ...[narrow(is64, size), narrow(is64, size), u16(nameBytes.length), u16(extra.length), ...closing],
    )
    return concatBytes([fields, nameBytes, extra])
  }
}
