import { concatBytes, type Bytes } from '../model/bytes/source'
import { CHECKSUM_MAGIC } from '../fs/checksums'
import { crc32 } from '../model/bytes/crc32'
import { Spool, type Segment } from './spool'

function bigEndian(values: number[]): Bytes {
  const view = new DataView(new ArrayBuffer(4 * values.length))
  values.forEach((value, at) => view.setInt32(4 * at, value))
  return new Uint8Array(view.buffer)
}

/** The .crc file that LocalFileSystem writes beside each file: one CRC-32 for every `bytesPerChecksum` bytes. */
export class ChecksumFile {
  private readonly sums = new Spool()
  private crc = 0
  private covered = 0

  constructor(private readonly bytesPerChecksum: number) {}

  async write(bytes: Bytes): Promise<void> {
    const sums: number[] = []
    for (let at = 0; at < bytes.length;) {
      const taken = bytes.subarray(at, at + this.bytesPerChecksum - this.covered)
      this.crc = crc32(taken, this.crc)
      this.covered += taken.length
      at += taken.length
      if (this.covered < this.bytesPerChecksum) break
      sums.push(this.crc)
      this.crc = this.covered = 0
    }
    await this.sums.append([bigEndian(sums)])
  }

  finish(): Segment[] {
    const header = concatBytes([CHECKSUM_MAGIC, bigEndian([this.bytesPerChecksum])])
    return [header, ...this.sums.finish(), bigEndian(this.covered > 0 ? [this.crc] : [])]
  }
}
