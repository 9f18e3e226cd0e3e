import { lingui } from '@lingui/vite-plugin'
import react from '@vitejs/plugin-react'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig, type Plugin, type ViteUserConfig } from 'vitest/config'
import { OLDEST_BROWSERS } from './config/browsers.ts'
import { modulePreload, pageImports, workerChunk, workerImports } from './config/lazy-imports.ts'
import { CONTENT_SECURITY_POLICY } from './src/cli/policy.ts'
import { linguiMacros } from './config/lingui-macros.ts'
import { manual } from './config/manual.ts'

/** Only in the built page: the dev server needs inline scripts and styles, and a socket. */
const policy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}" />`,
    ),
}

/** sax asks for Node's streams, and its parser works without them. Left to itself, Vite warns of that in each build. */
const noNodeStreams: Plugin = {
  name: 'no-node-streams',
  enforce: 'pre',
  resolveId: (id) => (id === 'stream' ? '\0stream' : undefined),
  load: (id) => (id === '\0stream' ? 'export {}' : undefined),
}

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Splitscope',
    short_name: 'Splitscope',
    theme_color: '#18212e',
    background_color: '#f3f5f8',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
    globIgnores: ['launch.js'],
    // The first visit works offline too, and other pages of the same host are left alone.
    clientsClaim: true,
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
  },
})

/** Of Lingui's two plugins, the one that compiles a .po file when it is imported. */
const catalogs = lingui().filter(({ name }) => name === 'vite-plugin-lingui')

const app: ViteUserConfig = {
  // Relative addresses let dist/ work under any sub-path.
  base: './',
  plugins: [linguiMacros, catalogs, react(), policy, pageImports, manual, offline],
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, release]) => name + release),
    // The policy allows no fonts or images from data: addresses.
    assetsInlineLimit: 0,
    modulePreload,
  },
  worker: { format: 'es', plugins: () => [noNodeStreams, workerImports, workerChunk] },
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'config/*.test.ts', 'e2e/*/*.test.ts'],
    setupFiles: ['src/wording/test-support.ts', 'src/core/readers/test-support.ts'],
    testTimeout: 120_000,
  },
}

const cli: ViteUserConfig = {
  plugins: [linguiMacros],
  publicDir: false,
  ssr: { noExternal: true },
  build: { outDir: 'dist/cli', target: 'node20', rolldownOptions: { input: { splitscope: 'src/cli/main.ts' } } },
}

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? cli : app))
