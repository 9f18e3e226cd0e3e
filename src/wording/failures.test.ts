import { expect, test } from 'vitest'
import { LoadError } from '../browser/load-error'
import { unescapeText } from '../core/model/escapes'
import { failureOf } from '../core/model/failure'
import { LIMITS, checkLimit, pastLimit } from '../core/model/limits'
import { parseScenario } from '../core/model/schema'
import { failureText } from './failures'

/** The failure as the page receives it from the worker. */
function received(work) {
  try {
    work()
  } catch (error) {
    return structuredClone(failureOf(error))
  }
}

const read = { path: '/a' }
const withFile = (file) => ({ read, files: [{ path: 'file:///a', ...file }] })

test('a limit crosses as a code and numbers', () => {
  expect(received(() => checkLimit(LIMITS.nesting, 1000))).toBeUndefined()
  const failure = received(() => checkLimit(LIMITS.nesting, 1001))
  expect(failure.refusal).toEqual({ code: 'pastLimit', values: { name: 'nesting', max: 1000, amount: 1001 } })
  expect(failureText(failure)).toBe('The limit is 1,000 levels of folders. This has 1,001.')
  expect(failureText(failureOf(pastLimit(LIMITS.inputBytes)))).toBe(
    'The limit is 9,007,199,254,740,991 bytes in one input. This has more.',
  )
})

test.for([
  [[], 'its top level: expected an object'],
  [{}, 'read: this field is required'],
  [{ read: 1 }, 'read: expected an object'],
  [{ read: { path: 1 } }, 'read.path: expected a string'],
  [{ read, version: 2 }, 'version: this release reads version 1 only'],
  [{ read, cores: 0 }, 'cores: expected a whole number from 1 to 2147483647'],
  [{ read, spark: '9' }, 'spark: expected one of "4.1", "3.5", "2.4"'],
  [{ read, save: { path: '/b', x: 1 } }, 'save.x: unknown field; the fields here are path, codec'],
  [{ read, conf: { a: {} } }, 'conf.a: expected a string'],
  [{ read, files: 1 }, 'files: expected a list'],
  [withFile({ path: 'a' }), 'files.0.path: expected a full URI, such as file:///data/a.txt'],
  [withFile({ base64: '?' }), 'files.0.base64: expected base64'],
  [withFile({ base64: 'A' }), 'files.0: its base64 is cut short'],
  [withFile({ text: '', lineLength: 1 }), 'files.0: lineLength and sizeRange go with size'],
  [withFile({ size: 1, sizeRange: [2, 3] }), 'files.0: its size lies outside its sizeRange'],
  [withFile({ size: 1, sizeRange: [0, 1, 2] }), 'files.0.sizeRange.2: expected [minimum, maximum]'],
  [withFile({ size: 1, blocks: [{ hosts: 1 }] }), 'files.0.blocks.0.hosts: expected a list of host names'],
])('the scenario %j is refused at %s', ([scenario, sentence]) => {
  expect(failureText(received(() => parseScenario(scenario)))).toBe(`Invalid scenario at ${sentence}.`)
})

test('the escapes that a refusal suggests are shown as they are typed', () => {
  expect(failureText(received(() => unescapeText('\\q')))).toBe(
    '“\\q” is not a whole escape. Use \\n, \\r, \\t, \\u0001, or \\\\ for a backslash.',
  )
})

test('code that could not be loaded is worded on the page, and any other fault is shown as it is', () => {
  expect(failureText(structuredClone(failureOf(new LoadError())))).toBe('A part of Splitscope could not be loaded.')
  expect(failureText(failureOf(new TypeError('x')))).toBe('TypeError: x')
})
