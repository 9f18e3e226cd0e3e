#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { t } from '@lingui/core/macro'
import { version } from '../../package.json'
import { InputError } from '../core/model/errors'
import { errorText } from '../wording/failures'
import { ScenarioError, explain } from './explain'
import { importCommand } from './import'
import { DEFAULT_PORT, serve } from './serve'

const usage = (): string => t`Usage:
  splitscope [--port N]      serve the app on 127.0.0.1 (port ${DEFAULT_PORT}, or the next that is free)
  splitscope explain [FILE]  print Spark's answer to one scenario, or to one on each line
  splitscope import [FILE]   print the scenario for a listing or a configuration file

Without FILE, or with -, a command reads standard input.`

const COMMANDS = new Map<string, (files: string[]) => Promise<void>>([
  ['explain', ([file]) => explain(file)],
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
  if (values.help) return console.log(usage())
  if (values.version) return console.log(version)
  // The bin is built into dist/cli/, inside the app that it serves.
  if (name === undefined) return serve(new URL(/* @vite-ignore */ '..', import.meta.url), values.port)
  const command = COMMANDS.get(name)
  if (!command) throw new InputError('unknownCommand', { command: name })
  if (name === 'explain' && extra.length > 0)
    throw new InputError('tooManyFileArguments', { command: name, count: extra.length + 1 })
  await command(positionals.slice(1))
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

/** What the user can mend gets a message. Anything else is a bug, and keeps its stack. */
function messageFor(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof ScenarioError || error.code?.startsWith('ERR_PARSE_ARGS')) return error.message
  if (!(error instanceof InputError)) return undefined
  return error.refusal.code === 'unknownCommand' ? [errorText(error), usage()].join('\n\n') : errorText(error)
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error('splitscope:', messageFor(error) ?? error)
  process.exitCode = 1
})
