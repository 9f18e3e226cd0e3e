// Names a Parquet schema's columns as Spark's ParquetToSparkSchemaConverter would, and finds the types that it refuses.
import type { Column } from '../../model/layout'
import { MAX_NESTING, type FileError, type FooterFile } from '../columnar/footer'
import { required, type Struct } from './thrift'

// The numbers of the fields and values in parquet.thrift.
const ELEMENT = { type: 1, repetition: 3, name: 4, childCount: 5, converted: 6, scale: 7, precision: 8, logical: 10 }
const LOGICAL = { time: 7, timestamp: 8, uuid: 14, float16: 15, variant: 16 }
const REPEATED = 2
const PHYSICAL = 'BOOLEAN INT32 INT64 INT96 FLOAT DOUBLE BINARY FIXED_LEN_BYTE_ARRAY'.split(' ')
const UNITS = [undefined, 'MILLIS', 'MICROS', 'NANOS']

const PHYSICAL_NAMES = 'boolean int bigint timestamp float double binary binary'.split(' ')
const CONVERTED_NAMES = (
  'string map map array string decimal date time time timestamp timestamp smallint int bigint decimal(20,0) tinyint ' +
  'smallint int bigint string binary interval'
).split(' ')

interface Node {
  element: Struct
  name: string
  children: Node[]
}

/** The elements are a tree, listed parents first. */
function treeOf(elements: Struct[], file: FooterFile): Node {
  let next = 0
  function take(depth: number): Node {
    if (depth > MAX_NESTING) throw file.tooLarge()
    const element = elements[next++]
    if (!element) throw file.error('damagedFooter', 'NoSuchElementException', '')
    const node: Node = { element, name: required(element.text(ELEMENT.name), 'name'), children: [] }
    const childCount = depth > 0 && element.int(ELEMENT.type) !== undefined ? 0 : (element.int(ELEMENT.childCount) ?? 0)
    while (node.children.length < childCount) node.children.push(take(depth + 1))
    return node
  }
  return take(0)
}

/** A time or a timestamp. */
function clockOf(element: Struct): { kind: string; unit?: string; isUtc: boolean } | undefined {
  const logical = element.struct(ELEMENT.logical)
  const clock = logical?.struct(LOGICAL.time) ?? logical?.struct(LOGICAL.timestamp)
  const kind = logical?.choice === LOGICAL.time ? 'TIME' : 'TIMESTAMP'
  return clock && { kind, unit: UNITS[clock.struct(2)?.choice ?? 0], isUtc: clock.flag(1) }
}

const convertedName = ({ element }: Node): string | undefined => CONVERTED_NAMES[element.int(ELEMENT.converted) ?? -1]

function leafType(node: Node): string {
  const { element } = node
  const clock = clockOf(element)
  if (clock) return clock.kind === 'TIME' ? 'time' : clock.isUtc ? 'timestamp' : 'timestamp_ntz'
  const name = convertedName(node) ?? PHYSICAL_NAMES[element.int(ELEMENT.type) ?? -1] ?? 'struct<>'
  return name === 'decimal'
    ? `decimal(${element.int(ELEMENT.precision) ?? 0},${element.int(ELEMENT.scale) ?? 0})`
    : name
}

/** Without regard to its own repetition. */
function singleType(node: Node): string {
  const { children, element, name } = node
  const [inner] = children
  if (!inner) return leafType(node)
  if (element.struct(ELEMENT.logical)?.choice === LOGICAL.variant) return 'variant'
  if (convertedName(node) === 'map') return `map<${inner.children.map(typeOf).join()}>`
  if (convertedName(node) !== 'array')
    return `struct<${children.map((child) => `${child.name}:${typeOf(child)}`).join()}>`
  // Older writers have no level between a list and its elements.
  const isWrapper = inner.children.length === 1 && inner.name !== 'array' && inner.name !== `${name}_tuple`
  return `array<${isWrapper ? typeOf(inner.children[0]) : singleType(inner)}>`
}

function typeOf(node: Node): string {
  return node.element.int(ELEMENT.repetition) === REPEATED ? `array<${singleType(node)}>` : singleType(node)
}

/** The type as Spark's message gives it, if Spark has no type for it. */
function illegalAnnotation(node: Node): string | undefined {
  const clock = clockOf(node.element)
  if (clock && (clock.kind === 'TIME' || clock.unit === 'NANOS')) return `${clock.kind}(${clock.unit},${clock.isUtc})`
  const choice = node.element.struct(ELEMENT.logical)?.choice
  if (choice === LOGICAL.uuid) return 'UUID'
  if (choice === LOGICAL.float16) return 'FLOAT16'
  return convertedName(node) === 'interval' ? 'INTERVAL' : undefined
}

function illegalTypeError(node: Node, annotation: string, column: string, file: FooterFile): FileError | undefined {
  const type = `${PHYSICAL[node.element.int(ELEMENT.type) ?? -1]} (${annotation})`
  const fault = annotation.startsWith('TIMESTAMP') ? 'nanoseconds' : 'illegalType'
  const error = (message: string): FileError => file.error(fault, 'AnalysisException', message, column)
  if (file.release === '4.1') {
    if (annotation.startsWith('TIME(MICROS,false')) {
      return error('[UNSUPPORTED_TIME_TYPE] The data type TIME is not supported. SQLSTATE: 0A000')
    }
    return annotation === 'INTERVAL'
      ? error(`[PARQUET_TYPE_NOT_SUPPORTED] Parquet type not yet supported: ${type}. SQLSTATE: 42846`)
      : error(`[PARQUET_TYPE_ILLEGAL] Illegal Parquet type: ${type}. SQLSTATE: 42846`)
  }
  // Spark 2.4 is older than most of these annotations, and does not see them.
  if (file.release === '2.4') return undefined
  // The Parquet library of Spark 3.5 cannot even open such a file.
  if (annotation === 'FLOAT16') throw file.error(fault, 'NullPointerException', '', column)
  return error(
    annotation === 'INTERVAL' ? `Parquet type not yet supported: ${type}.` : `Illegal Parquet type: ${type}.`,
  )
}

/** The first error of each kind, since a setting can allow one kind and not the rest. */
function schemaErrorsOf(root: Node, file: FooterFile): FileError[] {
  const errors = new Map<string, FileError | undefined>()
  function visit(node: Node, column: string): void {
    const annotation = illegalAnnotation(node)
    if (annotation && !errors.has(annotation)) errors.set(annotation, illegalTypeError(node, annotation, column, file))
    for (const child of node.children) visit(child, column)
  }
  for (const node of root.children) visit(node, node.name)
  return [...errors.values()].filter((error) => !!error)
}

export function schemaOf(elements: Struct[], file: FooterFile): { columns: Column[]; schemaErrors: FileError[] } {
  const root = treeOf(elements, file)
  const columns = root.children.map((node) => ({ name: node.name, type: typeOf(node) }))
  return { columns, schemaErrors: schemaErrorsOf(root, file) }
}
