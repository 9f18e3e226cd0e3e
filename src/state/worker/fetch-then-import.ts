import { LoadError } from '../../browser/load-error'

/**
 * Safari, and Firefox before 155, remember a failed `modulepreload` as they do a failed import. Chromium is the other way
 * round: it hands a failed `preload` on to a later import. No feature tells the two kinds apart.
 */
const SCRIPT = navigator.userAgent.includes('Chrome/') ? { rel: 'modulepreload' } : { rel: 'preload', as: 'script' }

const fetches = new Map<string, Promise<unknown>>()
/** How often each file has failed. Firefox answers a second preload of the same address with the first one's failure. */
const failures = new Map<string, number>()

function fetchOnce(href: string): Promise<unknown> {
  if (!fetches.has(href)) {
    const kind = href.endsWith('.css') ? { rel: 'stylesheet' } : SCRIPT
    const failed = failures.get(href) ?? 0
    const address = failed > 0 ? `${href}?retry=${failed}` : href
    const link = Object.assign(document.createElement('link'), kind, { crossOrigin: '', href: address })
    const fetching = new Promise((resolve, reject) => {
      link.onload = resolve
      link.onerror = () => {
        link.remove()
        fetches.delete(href)
        failures.set(href, failed + 1)
        // WebKit hands this failure on to every later request, until the address is asked for as something else.
        if (SCRIPT.as) new Image().src = href
        reject()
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
  const inPage = document.querySelectorAll('script[src],link[rel=modulepreload],link[rel=stylesheet]')
  const present = Array.from(inPage, (tag) =>
    tag instanceof HTMLScriptElement ? tag.src : (tag as HTMLLinkElement).href,
  )
  const hrefs = files.map((file) => new URL(file, importer).href)
  const missing = hrefs.filter((href) => fetches.has(href) || !present.includes(href))
  // All are waited for, so that none from before the cut is left to fail the next try.
  const outcomes = await Promise.allSettled(missing.map(fetchOnce))
  if (outcomes.some(({ status }) => status === 'rejected')) throw new LoadError()
  return load()
}
