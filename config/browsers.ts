/** The oldest releases that the app is built for, and that e2e/compatibility checks its features against. */
export const OLDEST_BROWSERS = { safari: '26', firefox: '153', chrome: '155' }
