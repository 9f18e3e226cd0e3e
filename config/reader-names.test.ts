import { Linter } from 'eslint'
import { expect, test } from 'vitest'
import { noReaderNames } from './reader-names.js'

const config = { plugins: { readers: { rules: { names: noReaderNames } } }, rules: { 'readers/names': 'error' } }
const rulesBrokenBy = (code) => new Linter().verify(code, config).map(({ ruleId }) => ruleId)

test.for([
  "read.api === 'dataFrame'",
  "'textFile' !== api",
  "switch (api) { case 'wholeTextFiles': }",
  "['newAPIHadoopFile'].includes(api)",
  "const table = { textFile: 'lines' }",
  "const table = { 'dataFrame': 'df' }",
])('refuses %s', (code) => expect(rulesBrokenBy(code)).toEqual(['readers/names']))

test.for(["setRead({ api: 'dataFrame' })", 'before.api === after.api', "kind === 'text'"])('allows %s', (code) =>
  expect(rulesBrokenBy(code)).toEqual([]),
)
