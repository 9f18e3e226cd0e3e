import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { t } from '@lingui/core/macro'
import { InputError } from '../core/model/errors'
import { appServer } from './app-server'

/** Fixed, because the browser keeps a workspace under its address. */
export const DEFAULT_PORT = 4173
const PORTS_TRIED = 20

const addressOf = (port: number): string => `http://127.0.0.1:${port}/`

async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
    return true
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'EADDRINUSE') return false
    throw new InputError('cannotListen', { port, reason: message })
  }
}

export async function serve(appFolder: URL, portText = String(DEFAULT_PORT)): Promise<void> {
  const wanted = Number(portText)
  if (!/^\d+$/.test(portText.trim()) || wanted > 65535) {
    throw new InputError('badPort', { text: portText })
  }
  const last = Math.min(wanted + PORTS_TRIED - 1, 65535)
  let port = wanted
  const server = createServer(appServer(appFolder, () => (port === wanted ? undefined : wanted)))
  while (!(await listen(server, port))) {
    if (++port > last) throw new InputError('portsBusy', { first: wanted, last })
  }
  const [address, wantedAddress] = [(server.address() as AddressInfo).port, wanted].map(addressOf)
  console.log(t`Splitscope is at ${address}`)
  if (port !== wanted) {
    console.log(t`Port ${wanted} is busy. The browser keeps a separate workspace for each port.`)
    console.log(t`Files that you saved before are still at ${wantedAddress}`)
  }
}
