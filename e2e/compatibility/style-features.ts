import { readFileSync } from 'node:fs'
import postcss from 'postcss'
import { featureAt } from './support'

const FUNCTION_GROUPS = ['types', 'types.color', 'types.gradient', 'types.transform-function', 'types.filter-function']

const wordsOf = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1])

/** The properties, keywords, functions, units, selectors and at-rules in style sheets. */
export function styleFeatures(files) {
  const paths = []
  for (const file of files) {
    postcss.parse(readFileSync(file, 'utf8')).walk((node) => {
      if (node.type === 'atrule') {
        paths.push(
          `at-rules.${node.name}`,
          ...wordsOf(node.params, /\(([a-z-]+)/g).map((name) => `at-rules.${node.name}.${name}`),
        )
        if (/[<>]/.test(node.params)) paths.push(`at-rules.${node.name}.range_syntax`)
      } else if (node.type === 'rule') {
        paths.push(...wordsOf(node.selector, /:([a-z-]+)/g).map((name) => `selectors.${name}`))
        if (node.parent.type === 'rule') paths.push('selectors.nesting')
      } else if (node.type === 'decl') {
        paths.push(
          `properties.${node.prop}`,
          ...wordsOf(node.value, /([a-z][a-z-]+)/g).map((word) => `properties.${node.prop}.${word}`),
        )
        for (const name of wordsOf(node.value, /([a-z-]+)\(/g))
          paths.push(...FUNCTION_GROUPS.map((group) => `${group}.${name}`))
        paths.push(
          ...wordsOf(node.value, /\d([a-z]+)/g).map(
            (unit) => `types.length.${/^dv/.test(unit) ? 'viewport_percentage_units_dynamic' : unit}`,
          ),
        )
      }
    })
  }
  return [...new Set(paths)].map((path) => `css.${path}`).filter((path) => featureAt(path)?.__compat)
}
