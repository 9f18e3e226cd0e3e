/** How Spark writes a host that holds the block in memory. */
export const CACHE_TAG = 'hdfs_cache_'

export function parseLocation(location: string): { host: string; isCached: boolean } {
  const isCached = location.startsWith(CACHE_TAG)
  return { host: isCached ? location.slice(CACHE_TAG.length) : location, isCached }
}

/** Spark takes localhost for no preference. */
export function isPreference(host: string): boolean {
  return host !== 'localhost'
}
