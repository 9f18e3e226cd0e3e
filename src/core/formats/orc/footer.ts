// Mirrors ORC's ReaderImpl. A file ends with its stripes' statistics, a footer, a postscript and the postscript's length.
import { decodeText } from '../../model/bytes/utf8'
import type { Group } from '../../model/layout'
import { MAX_FOOTER_BYTES, tailOf, FileError, type Footer, type FooterFile } from '../columnar/footer'
import { decidingByteOf, groupWithin } from '../columnar/groups'
import { COMPRESSIONS, expanded } from './compression'
import { ProtobufError, decodeMessage, type Message, type Shape } from './protobuf'
import { columnsOf } from './schema'

const MAGIC = 'ORC'

// The numbers of the fields in orc_proto.proto.
const POSTSCRIPT = { footerLength: 1, compression: 2, blockSize: 3, metadataLength: 5, statisticsLength: 7 }
const FOOTER = { stripes: 3, types: 4, metadata: 5, statistics: 7 }
const STRIPE = { offset: 1, indexLength: 2, dataLength: 3, footerLength: 4, rows: 5 }

/** Only stripes and types are used, but damage in any of these fails Spark. */
const FOOTER_SHAPE: Shape = {
  [FOOTER.stripes]: {},
  [FOOTER.types]: { 7: {} },
  [FOOTER.metadata]: {},
  [FOOTER.statistics]: { 2: {}, 3: {}, 4: {}, 5: {}, 6: {}, 7: {}, 8: {}, 9: {}, 12: {} },
}

function stripesOf(
  footer: Message,
  dataEnd: number,
  file: FooterFile,
): Pick<Footer, 'groupErrors'> & { groups: Group[] } {
  const groupErrors = new Map<number, FileError[]>()
  const groups = footer.messages(FOOTER.stripes).map((stripe, index) => {
    const start = stripe.number(STRIPE.offset)
    const length =
      stripe.number(STRIPE.indexLength) + stripe.number(STRIPE.dataLength) + stripe.number(STRIPE.footerLength)
    const rows = stripe.number(STRIPE.rows)
    if (start + length > dataEnd || !Number.isSafeInteger(rows)) {
      const message = `Problem opening stripe ${index} footer in ${file.path}.`
      groupErrors.set(index, [file.error('missingData', 'IOException', message)])
    }
    const decidingByte = decidingByteOf('orc', start, length)
    return groupWithin({ start, end: start + length, rows, decidingByte }, dataEnd, file.source.size)
  })
  return { groups, groupErrors }
}

export async function readOrcFooter(file: FooterFile): Promise<Footer> {
  const { path, source } = file
  const { size } = source
  const isOld = file.release === '2.4'
  // ORC takes a file of no bytes for one of no rows.
  if (size === 0) return { layout: { format: 'orc', groups: [], footer: { start: 0, end: 0 }, columns: [] } }
  const last = await tailOf(file)
  const [postscriptLength] = await last(1)
  const hasLastMagic = decodeText((await last(MAGIC.length + 1)).subarray(0, -1)) === MAGIC
  // The oldest writers put the magic only at the start, so a cut file passes for one of theirs.
  const isOrc = hasLastMagic || decodeText(await source.read(0, MAGIC.length)) === MAGIC
  const fault = hasLastMagic ? 'damagedFooter' : isOrc ? 'cut' : 'otherFormat'
  const malformed = (message: string): FileError => file.error(fault, 'FileFormatException', message)
  if (size <= MAGIC.length) throw malformed(`Not a valid ORC file ${path} (maxFileLength= 9223372036854775807)`)
  if (postscriptLength <= MAGIC.length) {
    throw malformed(`Malformed ORC file ${path}. Invalid postscript length ${postscriptLength}`)
  }
  if (!isOrc) throw malformed(`Malformed ORC file ${path}. Invalid postscript.`)

  if (isOld && postscriptLength >= size) {
    const message = `Index ${size - 1 - postscriptLength} out of bounds for length ${size}`
    throw file.error(fault, 'ArrayIndexOutOfBoundsException', message)
  }

  try {
    const postscript = decodeMessage((await last(postscriptLength + 1)).subarray(0, -1), {}, file)
    const footerLength = postscript.number(POSTSCRIPT.footerLength)
    const tailLength = footerLength + postscriptLength + 1
    const dataEnd =
      size - tailLength - postscript.number(POSTSCRIPT.metadataLength) - postscript.number(POSTSCRIPT.statisticsLength)
    if (dataEnd < 0) throw file.error(fault, 'EOFException', isOld ? `Cannot seek ${dataEnd}` : 'position is negative')
    if (footerLength > MAX_FOOTER_BYTES) throw file.tooLarge()

    const compression = COMPRESSIONS[postscript.number(POSTSCRIPT.compression)] ?? 'none'
    if (isOld && ['zstd', 'brotli'].includes(compression)) {
      throw file.error('missingCodec', 'IllegalArgumentException', 'Unknown compression')
    }
    const stored = (await last(tailLength)).subarray(0, footerLength)
    const bytes = await expanded(stored, compression, postscript.number(POSTSCRIPT.blockSize), file)
    const footer = decodeMessage(bytes, FOOTER_SHAPE, file)
    const columns = columnsOf(footer.messages(FOOTER.types), file)
    const { groups, groupErrors } = stripesOf(footer, dataEnd, file)
    return {
      layout: { format: 'orc', groups, footer: { start: dataEnd, end: size }, columns, compression },
      groupErrors,
    }
  } catch (error) {
    // The last bytes of a cut file can pass for a postscript, and it then fails at a later step.
    if (error instanceof FileError && fault === 'cut') throw file.error(fault, error.javaClass, error.message)
    if (!(error instanceof ProtobufError)) throw error
    // The older protobuf has one class of error, and a slip of the pen.
    throw isOld
      ? file.error(fault, 'InvalidProtocolBufferException', error.message.replace('either that', 'either than'))
      : file.error(fault, error.javaClass, error.message)
  }
}
