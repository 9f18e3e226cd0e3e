import { flushSync } from 'react-dom'
import { ask, sendRest } from '../worker/ask'
import { BROWSER_CLOCK } from './clock'
import { Scheduler } from './scheduler'

/** The page's one scheduler. */
export const scheduler = new Scheduler({
  clock: BROWSER_CLOCK,
  send: (name, args, options) => ask(name, args as never, options),
  onRest: sendRest,
  render: flushSync,
})
