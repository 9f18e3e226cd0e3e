// Mirrors FSInputChecker. It follows a task's reads without passing their bytes on, and throws where one would fail.
import { checksumError, type Checksums } from './checksums'

const CHUNKS_PER_READ = 32

export class InputChecker {
  position: number
  /** The end of the chunks that have been checked. */
  private chunkPosition: number

  private constructor(
    private readonly checksums: Checksums,
    private readonly path: string,
    private readonly bytesPerSum: number,
    start: number,
  ) {
    this.position = this.chunkPosition = start - (start % bytesPerSum)
  }

  /** Opens a file whose checksums are not sound. A seek into the middle of a chunk checks that chunk. */
  static async open(checksums: Checksums, path: string, start: number): Promise<InputChecker> {
    const bytesPerSum = (await checksums.bytesPerSum())!
    if (bytesPerSum < 0) throw checksumError(String(bytesPerSum), 'NegativeArraySizeException')
    if (bytesPerSum === 0) throw checksumError('/ by zero', 'ArithmeticException')
    const checker = new InputChecker(checksums, path, bytesPerSum, start)
    await checker.read(start - checker.position)
    return checker
  }

  /** A read that touches a bad chunk gives none of its bytes. Returns how many it gives: 0 at the end of the file. */
  async read(length: number): Promise<number> {
    const { checksums, path, bytesPerSum, position } = this
    const end = position + length
    while (this.chunkPosition < end) {
      const count = Math.min(Math.floor((end - this.chunkPosition) / bytesPerSum) || 1, CHUNKS_PER_READ)
      const checked = await checksums.readChunks(path, this.chunkPosition, count, bytesPerSum)
      if (checked === 0) break
      this.chunkPosition += checked
    }
    this.position = Math.min(end, this.chunkPosition)
    return this.position - position
  }
}
