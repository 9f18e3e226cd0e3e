#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { version } from '../../package.json'
import { InputError } from '../core/model/errors'
import { errorText, loadRefusals } from '../wording/failures'
import { visible } from '../wording/visible'
import { ScenarioError, explain } from './explain'
import { importCommand } from './import'
import { PLAN_FLAGS } from './plan/options'
import { BAD_INPUT, plan } from './plan/plan'
import { serve } from './serve'
import { planUsage, usage } from './usage'

const COMMON_FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

const args = process.argv.slice(2)
/** Only to find the command, whose flags may stand before it. */
const { tokens } = parseArgs({
  args,
  options: { ...PLAN_FLAGS, port: { type: 'string' } },
  strict: false,
  tokens: true,
})
const command = tokens.find((token) => token.kind === 'positional')
const isPlan = command?.value === 'plan'

async function main(): Promise<void> {
  await loadRefusals()
  const options = { ...COMMON_FLAGS, ...(isPlan ? PLAN_FLAGS : { port: { type: 'string' } as const }) }
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  const [name, ...files] = positionals
  if (values.help) return console.log(isPlan ? planUsage() : usage())
  if (values.version) return console.log(version)
  if (isPlan) return plan(args.filter((_, at) => at !== command.index))
  // The bin is built into dist/cli/, inside the app that it serves.
  if (name === undefined)
    return serve(new URL(/* @vite-ignore */ '..', import.meta.url), (values as { port?: string }).port)
  if (name === 'import') return importCommand(files)
  if (name !== 'explain') throw new InputError('unknownCommand', { command: name })
  if (files.length > 1) throw new InputError('tooManyFileArguments', { command: name, count: files.length })
  return explain(files[0])
}

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

/** What the user can mend gets a message. Anything else is a bug, and keeps its stack. */
function messageFor(error: NodeJS.ErrnoException): string | undefined {
  if (error instanceof ScenarioError) return visible(error.message)
  if (error.code?.startsWith('ERR_PARSE_ARGS')) return visible(error.message.replaceAll('\n', ' '))
  if (!(error instanceof InputError)) return undefined
  const message = visible(errorText(error))
  return error.refusal.code === 'unknownCommand' ? [message, usage()].join('\n\n') : message
}

main().catch((error: NodeJS.ErrnoException) => {
  console.error('splitscope:', messageFor(error) ?? error)
  // From plan, 1 means that a check has failed.
  process.exitCode = isPlan ? BAD_INPUT : 1
})
