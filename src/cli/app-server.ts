import { readFile } from 'node:fs/promises'
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http'
import { fileURLToPath } from 'node:url'
import sirv from 'sirv'
import { asCode } from '../wording/as-code'
import { CONTENT_SECURITY_POLICY } from './policy'

function send(response: ServerResponse, type: string, text: string): void {
  response.writeHead(200, { 'Content-Type': `${type};charset=utf-8`, 'Cache-Control': 'no-store' }).end(text)
}

/** Answers requests for the app's files. `busyPort` gives the port that was wanted, if the server is on another. */
export function appServer(folder: URL, busyPort: () => number | undefined): RequestListener {
  // `dev` looks files up on each request, so that a rebuild needs no restart.
  const files = sirv(fileURLToPath(folder), { dev: true, etag: true })

  /** In a sandboxed frame WebKit matches nothing with 'self', so the policy must name this server. */
  async function framedPage(port: number): Promise<string> {
    const policy = CONTENT_SECURITY_POLICY.replaceAll(
      "'self'",
      asCode(`'self' http://127.0.0.1:${port} http://localhost:${port}`),
    )
    return (await readFile(new URL('index.html', folder), 'utf8')).replace(CONTENT_SECURITY_POLICY, policy)
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path] = request.url!.split('?')
    // A sandboxed frame has no origin, so it asks for scripts, styles and fonts as a foreign page does.
    response.setHeader('Access-Control-Allow-Origin', '*')
    // A worker takes its policy from its own script's header, not from the page.
    if (path.startsWith('/assets/')) response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY)
    if (path === '/launch.js')
      return send(response, 'text/javascript', asCode(`export const busyPort = ${busyPort()}\n`))
    if (path === '/' || path === '/index.html') {
      response.setHeader(asCode('Vary'), 'Sec-Fetch-Dest')
      const isFramed = request.headers['sec-fetch-dest'] === 'iframe'
      if (isFramed) return send(response, 'text/html', await framedPage(request.socket.localPort!))
    }
    // HTTP lets a server ignore ranges. The app needs none, and sirv misreads several kinds.
    delete request.headers.range
    // sirv neither hears of a file that cannot be read, nor closes one whose client has left.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy())
      response.on('close', () => file.destroy())
    })
    files(request, response)
  }

  return (request, response) =>
    void answer(request, response).catch(() =>
      response.headersSent ? response.destroy() : response.writeHead(500).end(),
    )
}
