import { transformAsync, types, type PluginObj } from '@babel/core'
import macros from '@lingui/babel-plugin-lingui-macro'
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage'
import type { Plugin } from 'vite'

/** Compiles each English message where it stands, so that English needs neither a catalog's request nor a compiler. */
const compileInPlace: PluginObj = {
  post: ({ path }) =>
    path.traverse({
      ObjectProperty({ node, parent }) {
        const isMessage = parent.leadingComments?.some(({ value }) => /^\*?\s*i18n\s*$/.test(value))
        if (isMessage && types.isIdentifier(node.key, { name: 'message' }) && types.isStringLiteral(node.value))
          node.value = types.valueToNode(compileMessageOrThrow(node.value.value))
      },
    }),
  visitor: {},
}

/** Expands Lingui's macros. It calls Babel itself because @rolldown/plugin-babel asks for Node 22. */
export const linguiMacros: Plugin = {
  name: 'lingui-macros',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.tsx?$/, code: /@lingui\/(core|react)\/macro/ },
    async handler(source, filename) {
      const { code, map } = (await transformAsync(source, {
        filename,
        babelrc: false,
        configFile: false,
        sourceMaps: this.environment.mode === 'dev',
        parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
        plugins: [[macros, { stripMessageField: false }], compileInPlace],
      }))!
      return { code: code!, map }
    },
  },
}
