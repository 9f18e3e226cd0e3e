import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { OLDEST_BROWSERS } from '../../config/browsers'
import { scriptFeatures } from './script-features'
import { styleFeatures } from './style-features'
import { lackedBy } from './support'

const sources = (ending) =>
  readdirSync('src', { recursive: true })
    .filter((name) => ending.test(name) && !/^cli|\.test\.|test-support/.test(name))
    .map((name) => join('src', name))

/** A gap is listed in a test below only with what the app does in its place. */
const gapsOf = (features) =>
  Object.fromEntries(features.map((path) => [path, lackedBy(path).join()]).filter(([, browsers]) => browsers))

test('scripts use only what every supported browser has, or do without it', () => {
  const features = scriptFeatures(sources(/\.tsx?$/))
  expect(features).toEqual(
    expect.arrayContaining([
      'api.DecompressionStream',
      'javascript.builtins.Array.toSorted',
      'api.Navigator.locks',
    ]),
  )
  expect(gapsOf(features)).toEqual({
    // ui/scene/pointer.ts works the zoom out from the styles.
    'api.Element.currentCSSZoom': 'safari',
    // stores/blob-source.ts reads slices instead, and takes a read that is shorter than `min`.
    'api.ReadableStreamBYOBReader.cancel': 'safari',
    'api.ReadableStreamBYOBReader.read': 'safari',
    'api.ReadableStreamBYOBReader.read.options_min_parameter': 'safari',
    // Read only from an event that has touches.
    'api.TouchEvent.touches': 'safari',
    'api.TouchList.length': 'safari',
  })
})

test('styles use only what every supported browser has, or do without it', () => {
  const features = styleFeatures(sources(/\.css$/))
  expect(features).toEqual(
    expect.arrayContaining(['css.selectors.has', 'css.selectors.nesting', 'css.properties.zoom']),
  )
  expect(gapsOf(features)).toEqual({
    // Safari colours the control, but may choose too little contrast.
    'css.properties.accent-color': 'safari',
    // The box for the reader is then as wide as its longest choice.
    'css.properties.field-sizing': 'safari',
    'css.properties.field-sizing.content': 'safari',
    // It only turns scroll anchoring off, which Safari does not have.
    'css.properties.overflow-anchor': 'safari',
    'css.properties.overflow-anchor.none': 'safari',
    // Each has a rule of its own, and every browser knows one of the two.
    'css.selectors.-moz-range-thumb': 'safari,chrome',
    'css.selectors.-webkit-slider-thumb': 'firefox',
  })
})

test('the README names the oldest releases', () => {
  const { safari, firefox, chrome } = OLDEST_BROWSERS
  expect(readFileSync('README.md', 'utf8')).toContain(`Safari ${safari}, Firefox ${firefox} and Chrome ${chrome}`)
})
