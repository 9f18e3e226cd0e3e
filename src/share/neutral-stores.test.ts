import { expect, test } from 'vitest'
import { planned } from '../core/test-support'
import { neutralScenario } from './neutral'

function withoutNames(paths, path, conf = {}) {
  const files = paths.map((name, nth) => ({ path: `${path}/${name}`, size: 2 ** 30 + nth }))
  const real = planned({ files, read: { path }, conf })
  const scenario = neutralScenario(real.input, real.conf, false)
  const shapeOf = ({ input, plan }) => [plan.packing.partitionCount, input.files.map(({ node }) => node.size)]
  expect(shapeOf(planned(JSON.parse(JSON.stringify(scenario))))).toEqual(shapeOf(real))
  return JSON.stringify(scenario)
}

test('a company’s own scheme and codec classes are left out, and the plan stays', () => {
  const conf = { 'io.compression.codecs': 'com.acme.LzopCodec,com.acme.Secret' }
  expect(withoutNames(['a.lzo', 'b'], 'acmefs://x/d', conf)).not.toMatch(/acme|Secret/)
})

test('files with and without an ending keep their order on a store that lists short names first', () => {
  expect(withoutNames(['a.gz', 'longer', 'longest.bz2', 'longest-of-all'], 'gs://x/d')).toContain('gs://bucket')
})
