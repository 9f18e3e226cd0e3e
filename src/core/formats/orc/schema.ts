import type { Column } from '../../model/layout'
import { MAX_NESTING, type FooterFile } from '../columnar/footer'
import type { Message } from './protobuf'

const TYPE = { kind: 1, subtypes: 2, fieldNames: 3, maximumLength: 4, precision: 5, scale: 6 }

/** In the order of their numbers. */
const KINDS = (
  'boolean tinyint smallint int bigint float double string binary timestamp array map struct uniontype decimal date ' +
  'varchar char timestamp'
).split(' ')

/** The types are a tree, listed parents first. Mirrors the checks of OrcUtils.isValidTypes. */
export function columnsOf(types: Message[], file: FooterFile): Column[] {
  const invalid = (message: string): Error => file.error('damagedFooter', 'IOException', message)
  let next = 0

  function take(): Message {
    if (next >= types.length) throw invalid(`Illegal type id ${next}. The valid range is 0 to ${types.length - 1}`)
    return types[next++]
  }

  function childrenOf(type: Message, depth: number): Column[] {
    if (depth > MAX_NESTING) throw file.tooLarge()
    const names = type.texts(TYPE.fieldNames)
    return type.numbers(TYPE.subtypes, types.length).map((id, nth) => {
      if (id !== next) throw invalid(`Unexpected child type id ${id} when ${next} was expected.`)
      return { name: names[nth] ?? '', type: nameOf(take(), depth + 1) }
    })
  }

  function nameOf(type: Message, depth: number): string {
    const kind = KINDS[type.number(TYPE.kind)] ?? KINDS[0]
    const children = childrenOf(type, depth)
    if (kind === 'struct') return `struct<${children.map((child) => `${child.name}:${child.type}`).join()}>`
    if (children.length > 0) return `${kind}<${children.map((child) => child.type).join()}>`
    if (kind === 'decimal') return `decimal(${type.number(TYPE.precision)},${type.number(TYPE.scale)})`
    return kind.endsWith('char') ? `${kind}(${type.number(TYPE.maximumLength)})` : kind
  }

  return childrenOf(take(), 0)
}
