#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { version } from '../../package.json'
import { InputError } from '../core/model/errors'
import { errorText } from '../wording/failures'
import { explain } from './explain'
import { importCommand } from './import'
import { DEFAULT_PORT, serve } from './serve'

const USAGE = `Usage:
  splitscope [--port N]      serve the app on 127.0.0.1 (port ${DEFAULT_PORT}, or the next that is free)
  splitscope explain [FILE]  print Spark's answer to one scenario, or to one on each line
  splitscope import [FILE]   print the scenario for a listing or a configuration file

Without FILE, or with -, a command reads standard input.`

const COMMANDS = new Map<string, (file?: string) => Promise<void>>([
  ['explain', explain],
  ['import', importCommand],
])

const OPTIONS = {
  port: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true })
  const [name, file, ...extra] = positionals
  if (values.help) return console.log(USAGE)
  if (values.version) return console.log(version)
  // The bin is built into dist/cli/, inside the app that it serves.
  if (name === undefined) return serve(new URL(/* @vite-ignore */ '..', import.meta.url), values.port)
  const command = COMMANDS.get(name)
  if (!command) throw new InputError(`There is no command "${name}".\n\n${USAGE}`)
  if (extra.length > 0) throw new InputError(`${name} takes one file, but got ${extra.length + 1}.`)
  await command(file)
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

main().catch((error: NodeJS.ErrnoException) => {
  const isUsersToMend = error instanceof InputError || error.code?.startsWith('ERR_PARSE_ARGS')
  console.error('splitscope:', isUsersToMend ? (error instanceof InputError ? errorText(error) : error.message) : error)
  process.exitCode = 1
})
