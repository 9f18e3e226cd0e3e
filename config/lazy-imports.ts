import { fileURLToPath } from 'node:url'
import { normalizePath, type BuildOptions, type Plugin } from 'vite'

const inSources = (path: string): string => normalizePath(fileURLToPath(new URL(`../src/${path}`, import.meta.url)))

/** Puts `fetchThenImport` in place of the function that Vite wraps around each `import()` of the page. */
export const pageImports: Plugin = {
  name: 'fetch-then-import',
  apply: 'build',
  enforce: 'pre',
  load: (id) =>
    id === '\0vite/preload-helper.js'
      ? `export { fetchThenImport as __vitePreload } from ${JSON.stringify(inSources('state/worker/fetch-then-import.ts'))}`
      : undefined,
}

export const modulePreload: BuildOptions['modulePreload'] = {
  // The policy does not allow the polyfill's fetch.
  polyfill: false,
  // Vite lists no files for a chunk that needs no others.
  resolveDependencies: (file, needed, { hostType }) => (hostType === 'js' ? [...new Set([file, ...needed])] : needed),
}

/** Wraps `importOrStall` around each `import()` of the worker, those in core included. */
export const workerImports: Plugin = {
  name: 'import-or-stall',
  enforce: 'post',
  transform(code, id) {
    if (!id.startsWith(inSources(''))) return
    const wrapped = code.replace(/\bimport\(["'][^"']+["']\)/g, 'importOrStall(() => $&)')
    if (wrapped === code) return
    return `import { importOrStall } from ${JSON.stringify(inSources('browser/stalled-imports.ts'))};${wrapped}`
  },
}

/** Leaves src/worker/entry.ts alone in its chunk. That file says why. */
export const workerChunk: Plugin = {
  name: 'worker-chunk',
  transform(_, id) {
    if (id !== inSources('worker/entry.ts')) return
    this.emitFile({ type: 'chunk', id: inSources('worker/main.ts'), preserveSignature: false })
  },
}
