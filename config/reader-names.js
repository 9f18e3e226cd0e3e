// A reader answers for itself. Code that knew the readers by name would silently mistake a new one for an old one.
import { readFileSync } from 'node:fs'

const scenario = readFileSync(new URL('../src/core/model/scenario.ts', import.meta.url), 'utf8')
const NAMES = /READ_APIS = \[([^\]]*)\]/.exec(scenario)[1].match(/\w+/g)

const NAME = `/^(${NAMES.join('|')})$/`
const USES = [
  `BinaryExpression[operator=/^[!=]==?$/] > Literal[value=${NAME}]`,
  `SwitchCase > Literal.test[value=${NAME}]`,
  `ArrayExpression > Literal[value=${NAME}]`,
  `ObjectExpression > Property[computed=false]:matches([key.name=${NAME}], [key.value=${NAME}])`,
]

export const noReaderNames = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const message = 'Do not tell readers apart by name. Ask for what they can do: see src/core/readers/reader.ts.'
    return { [USES.join(', ')]: (node) => context.report({ node, message }) }
  },
}
