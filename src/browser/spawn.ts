/** The source of a worker that imports `url`, and holds back the messages that arrive meanwhile. */
const importerOf = (url: URL): string => `
  const early = []
  onmessage = (event) => {
    event.stopImmediatePropagation()
    early.push(event)
  }
  import(${JSON.stringify(url)}).then(() => {
    onmessage = null
    for (const { data, ports } of early) dispatchEvent(new MessageEvent('message', { data, ports: [...ports] }))
  }, reportError)`

/** Starts a module as a worker, also in a sandboxed frame. */
export function spawn(path: string): Worker {
  if (self.origin !== 'null') return new Worker(path, { type: 'module' })
  // Such a frame has no origin, so every script counts as foreign: a worker may import one, but not start from it.
  // Chromium starts no module worker from a Blob there, and in WebKit a worker from a data: address cannot read Blobs.
  const importer = new Blob([importerOf(new URL(path, import.meta.url))], { type: 'text/javascript' })
  return new Worker(URL.createObjectURL(importer))
}
