// The README and the pages that it leads to, as plain HTML beside the app. They need no script.
import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { Marked, Renderer, type Tokens } from 'marked'
import { gfmHeadingId } from 'marked-gfm-heading-id'
import type { Plugin } from 'vite'
import { CONTENT_SECURITY_POLICY } from '../src/cli/policy.ts'

const FOLDER = 'manual'
const FIRST_PAGE = 'README.md'
const STYLES = ['src/ui/styles/tokens.css', 'config/manual.css']

const read = (path: string): Buffer => readFileSync(new URL(`../${path}`, import.meta.url))
const asHtml = (href: string): string => href.replace(/README\.md(?=#|$)/, 'index.md').replace(/\.md(?=#|$)/, '.html')
/** A translation has its language in its name, as README.zh-CN.md does. */
const languageOf = (path: string): string => /\.([\w-]+)\.md$/.exec(path)?.[1] ?? 'en'
const isLocal = (href: string): boolean => !href.startsWith('#') && !URL.canParse(href)

/** The README's table of pages. */
function contents(): Tokens.Link[] {
  const tables = new Marked().lexer(String(read(FIRST_PAGE))).filter((token) => token.type === 'table')
  return (tables.at(-1) as Tokens.Table).rows.map(([page]) => page.tokens[0] as Tokens.Link)
}

/** A page's body, and the paths of the pages and pictures that it refers to. */
function render(path: string): { body: string; linked: string[] } {
  const linked: string[] = []
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if ((token.type !== 'link' && token.type !== 'image') || !isLocal(token.href)) return
      linked.push(posix.join(posix.dirname(path), token.href.split('#')[0]))
      token.href = asHtml(token.href)
    },
    renderer: {
      // A wide table scrolls by itself, by keyboard too.
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`
      },
    },
  })
  return { body: marked.parse(String(read(path)), { async: false }), linked }
}

function pageOf(path: string, body: string, pages: Tokens.Link[]): string {
  const root = posix.relative(posix.dirname(path), '.') || '.'
  const title = /<h1[^>]*>(.*)<\/h1>/.exec(body)![1].replace(/<[^>]+>/g, '')
  const items = pages.map(
    ({ href, text }) => `<li><a href="${root}/${asHtml(href)}" aria-current="${href === path}">${text}</a></li>`,
  )
  return `<!doctype html>
<html lang="${languageOf(path)}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Splitscope manual</title>
<link rel="icon" href="${root}/../icon.svg">
<link rel="stylesheet" href="${root}/manual.css">
<header>
<a href="${root}/index.html"><b>Splitscope manual</b></a>
<a href="#all-pages">All pages</a>
<a href="${root}/../">Open the app</a>
</header>
<main>${body}</main>
<nav id="all-pages" aria-label="All pages"><ul>${items.join('')}</ul></nav>
</html>
`
}

/** Every file of the manual, by its path in the manual's folder. A link to a missing file throws. */
export function manualFiles(): Map<string, string | Buffer> {
  const files = new Map<string, string | Buffer>([['manual.css', STYLES.map(read).join('\n')]])
  const pages = contents()
  const paths = new Set([FIRST_PAGE])
  for (const path of paths) {
    if (!path.endsWith('.md')) {
      files.set(path, read(path))
      continue
    }
    const { body, linked } = render(path)
    files.set(asHtml(path), pageOf(path, body, pages))
    for (const next of linked) paths.add(next)
  }
  return files
}

const MEDIA_TYPES: Record<string, string> = { '.html': 'text/html', '.css': 'text/css', '.png': 'image/png' }

export const manual: Plugin = {
  name: 'manual',
  generateBundle() {
    for (const [path, source] of manualFiles()) this.emitFile({ type: 'asset', fileName: `${FOLDER}/${path}`, source })
  },
  configureServer({ middlewares }) {
    middlewares.use(`/${FOLDER}`, ({ url = '' }, response, next) => {
      const file = manualFiles().get(url.slice(1))
      if (!file) return next()
      response.setHeader('Content-Type', MEDIA_TYPES[posix.extname(url)] ?? 'text/plain').end(file)
    })
  },
}
