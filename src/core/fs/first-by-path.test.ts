import fc from 'fast-check'
import { expect, test } from 'vitest'
import { firstByPath } from './first-by-path'

const PARENTS = { '/t': {}, '/t/a': {}, '/t/a-b': {} }
const file = fc
  .tuple(fc.constantFrom(...Object.keys(PARENTS)), fc.constantFrom('a.x', 'a0', 'B', 'z'), fc.boolean())
  .map(([folder, name, isEntry]) => ({ path: `${folder}/${name}`, ...(isEntry && { name, parent: PARENTS[folder] }) }))

test('the first file is the one with the least path, in any order of folders', () => {
  fc.assert(
    fc.property(fc.array(file), (files) => {
      expect(firstByPath(files)?.path).toBe(files.map(({ path }) => path).sort()[0])
    }),
    { seed: 1 },
  )
})
