import { LoadError } from './load-failures'

/**
 * Safari, and Firefox before 155, remember a failed `modulepreload` as they do a failed import. Chromium is the other way
 * round: it hands a failed `preload` on to a later import. No feature tells the two kinds apart.
 */
const SCRIPT = navigator.userAgent.includes('Chrome/') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'script' }

const fetches = new Map<string, Promise<unknown>>()

function fetchOnce(href: string): Promise<unknown> {
  if (!fetches.has(href)) {
    const kind = href.endsWith('.css') ? { rel: 'stylesheet' } : SCRIPT
    const link = Object.assign(document.createElement('link'), kind, { crossOrigin: '', href })
    const fetching = new Promise((resolve, reject) => {
      link.onload = resolve
      link.onerror = () => {
        link.remove()
        fetches.delete(href)
        // WebKit hands this failure on to every later request, until the address is asked for as something else.
        if (SCRIPT.as) new Image().src = href
        reject(new LoadError())
      }
    })
    fetches.set(href, fetching)
    document.head.append(link)
  }
  return fetches.get(href)!
}

/**
 * The build puts this around each of the page's `import()`s, with the files that the import needs. Safari remembers a
 * failed import until the page is reloaded, so the import starts only once all its files have arrived.
 */
export async function fetchThenImport<Module>(
  load: () => Promise<Module>,
  files: string[] = [],
  importer?: string,
): Promise<Module> {
  const inPage = document.querySelectorAll('script[src], link[rel=modulepreload], link[rel=stylesheet]')
  const present = Array.from(inPage, (tag) =>
    tag instanceof HTMLScriptElement ? tag.src : (tag as HTMLLinkElement).href,
  )
  const hrefs = files.map((file) => new URL(file, importer).href)
  await Promise.all(hrefs.filter((href) => fetches.has(href) || !present.includes(href)).map(fetchOnce))
  return load()
}
