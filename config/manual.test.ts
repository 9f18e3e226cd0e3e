import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { manualFiles } from './manual'

const files = manualFiles()

test('the manual holds every page and picture of docs/', () => {
  const wanted = readdirSync(new URL('../docs', import.meta.url)).map((name) => `docs/${name.replace(/md$/, 'html')}`)
  expect([...files.keys()]).toEqual(expect.arrayContaining(wanted))
})

test('every link within the manual leads to a file, and to a heading that is there', () => {
  const links = [...files]
    .filter(([path]) => path.endsWith('.html'))
    .flatMap(([path, html]) =>
      [...String(html).matchAll(/<(?:a href|img src)="([^"]*)"/g)].map(([, href]) => ({
        path,
        url: new URL(href, `file:///manual/${path}`),
      })),
    )
    .filter(({ url }) => url.href.startsWith('file:///manual/'))
  const broken = links.filter(({ url: { pathname, hash } }) => {
    const target = files.get(pathname.slice('/manual/'.length))
    return !target || (hash && !target.includes(`id="${hash.slice(1)}"`))
  })
  expect(links.filter(({ url }) => url.hash).length).toBeGreaterThan(50)
  expect(broken.map(({ path, url }) => `${path}: ${url}`)).toEqual([])
})

test('the Chinese README is marked as Chinese, and leads to the same pages', () => {
  const [english, chinese] = ['index.html', 'README.zh-CN.html'].map((path) => String(files.get(path)))
  const pagesOf = (html: string) => new Set(html.slice(0, html.indexOf('</main>')).match(/docs\/[\w-]+\.html/g))
  expect(english).toContain('<html lang="en">')
  expect(chinese).toContain('<html lang="zh-CN">')
  expect(pagesOf(chinese)).toEqual(pagesOf(english))
})
