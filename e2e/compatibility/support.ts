import { createRequire } from 'node:module'
import { OLDEST_BROWSERS } from '../../config/browsers'

const data = createRequire(import.meta.url)('@mdn/browser-compat-data')

/** A feature of MDN's compatibility data, by its path, such as `api.Blob.stream`. */
export const featureAt = (path) => path.split('.').reduce((node, key) => node?.[key], data)

const isAtMost = (release, other) => release.replace('≤', '').localeCompare(other, 'en', { numeric: true }) <= 0

/** The browsers whose oldest supported release lacks the feature, or has it only behind a flag, prefix or other name. */
export function lackedBy(path) {
  const { support } = featureAt(path).__compat
  const has = (browser, release) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added, version_removed, flags, prefix, alternative_name }) =>
          /\d/.test(version_added) &&
          isAtMost(version_added, release) &&
          !(version_removed || flags || prefix || alternative_name),
      )
  return Object.entries(OLDEST_BROWSERS).flatMap(([browser, release]) => (has(browser, release) ? [] : browser))
}
