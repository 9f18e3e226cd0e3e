import ts from 'typescript'
import { featureAt } from './support'

/** The paths that MDN's data could have for a member of one of TypeScript's built-in types. */
function pathsOf(owner, member) {
  const name = owner
    .replace(/Constructor$|^Readonly/, '')
    .replace(/^(Big)?(Ui|I)nt\d+Array$|^Float\d+Array$/, 'TypedArray')
  return [
    `api.${name}.${member}`,
    `api.${name}.${member}_static`,
    `api.${name}.${member.replace(/^on/, '')}_event`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
  ]
}

/** The built-in globals, members and options that the browser's code names, as the type checker resolves them. */
export function scriptFeatures(files) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.')
  const program = ts.createProgram(files, options)
  const checker = program.getTypeChecker()
  const found = new Set()
  const builtIn = (symbol) =>
    symbol?.declarations?.find((one) => program.isSourceFileDefaultLibrary(one.getSourceFile()))

  function featureOf(node) {
    const declaration = builtIn(checker.getSymbolAtLocation(node))
    if (!declaration) return undefined
    const { parent } = node
    const isMember = ts.isPropertyAccessExpression(parent) && parent.name === node
    // MDN lists a mixin's members under the types that include it, and static members under the global's name.
    const receiver = isMember && checker.getNonNullableType(checker.getTypeAtLocation(parent.expression)).getSymbol()
    const owners = isMember
      ? [receiver?.name, declaration.parent.name?.text, parent.expression.getText(), 'Element', 'HTMLElement']
      : ['Window']
    const globals =
      isMember && !declaration.parent.name?.text.startsWith('Window') ? [] : ['api', 'javascript.builtins']
    return [
      ...owners.flatMap((owner) => (owner ? pathsOf(owner, node.text) : [])),
      ...globals.map((group) => `${group}.${node.text}`),
    ].find((path) => featureAt(path)?.__compat)
  }

  function visit(node) {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return
    const path = ts.isIdentifier(node) && featureOf(node)
    if (path) {
      found.add(path)
      const call = ts.isPropertyAccessExpression(node.parent) ? node.parent.parent : node.parent
      const callee = ts.isNewExpression(call) ? `${path}.${node.text}` : path
      for (const { name } of [...(call.arguments ?? [])].flatMap((argument) => argument.properties ?? [])) {
        const option = `${callee}.options_${name?.getText()}_parameter`
        if (featureAt(option)) found.add(option)
      }
    }
    ts.forEachChild(node, visit)
  }
  for (const file of files) visit(program.getSourceFile(file))
  return [...found]
}
