// Imports run one way. In each list a folder may import only from those before it, so no circle can form.
import { dirname, join, relative, sep } from 'node:path'

const ORDER = {
  // As a path becomes part files.
  core: 'model codecs fs splits cluster formats readers stages output explain',
  ui: 'styles scene shared images terms sliders byte-grid formats readers settings code save calls partitions bytes map edge paths tasks imports files advice findings assumptions why lessons share app',
  state: 'notices worker scenario queries view workspace lessons share app',
}

/** What each folder of src/ may import. */
const LAYERS = {
  browser: '',
  core: '',
  example: 'core',
  stores: 'browser core example',
  importers: 'core example',
  share: 'core example',
  wording: 'core',
  lessons: 'core example wording',
  cli: 'core example stores importers share wording',
  worker: 'browser core example stores importers share lessons',
  state: 'browser core example importers share wording lessons',
  ui: 'browser core example importers share wording lessons state',
}

/** The page names these only in types, so that none of the worker's code can end up in its bundle. */
const TYPES_ONLY = {
  wording: 'stores importers share worker cli',
  state: 'stores worker',
  ui: 'stores worker',
}

const SOURCE = join(import.meta.dirname, '../src')
const foldersOf = (path) => relative(SOURCE, path).split(sep)
const has = (list, name) => list?.split(' ').includes(name)

function faultOf([layer, folder], [toLayer, toFolder], isType) {
  if (!(layer in LAYERS) || !(toLayer in LAYERS)) return undefined
  if (layer !== toLayer) {
    if (has(LAYERS[layer], toLayer)) return undefined
    if (!has(TYPES_ONLY[layer], toLayer)) return `${layer} must not import ${toLayer}.`
    return isType ? undefined : `${layer} may import only types from ${toLayer}.`
  }
  const order = ORDER[layer]?.split(' ')
  if (!order) return undefined
  const stray = [folder, toFolder].find((name) => !order.includes(name))
  if (stray) return `Give ${layer}/${stray} its place in config/layers.js.`
  return order.indexOf(toFolder) > order.indexOf(folder) ? `${layer}/${folder} comes before ${toFolder}.` : undefined
}

export const oneWay = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    function check({ source, importKind, exportKind }) {
      if (!source?.value?.startsWith('.')) return
      // Such an import gives a file's address, and none of its code.
      if (source.value.endsWith('&url')) return
      const target = foldersOf(join(dirname(context.filename), source.value))
      const message = faultOf(foldersOf(context.filename), target, (importKind ?? exportKind) === 'type')
      if (message) context.report({ node: source, message })
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check }
  },
}
