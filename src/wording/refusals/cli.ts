import { t } from '@lingui/core/macro'
import type { CliRefusals } from '../../cli/refusals'
import { visible } from '../visible'
import type { Sentences } from './sentences'

export const CLI_SENTENCES: Sentences<CliRefusals> = {
  unknownCommand: ({ command }) => t`There is no command "${command}".`,
  tooManyFileArguments: ({ command, count }) => t`${command} takes one file, but got ${count}.`,
  badPort: ({ text }) => t`--port takes a number from 0 to 65535, not "${text}".`,
  portsBusy: ({ first, last }) => t`Ports ${first} to ${last} are all busy. Choose another with --port.`,
  cannotListen: ({ port, reason }) => t`Cannot serve on port ${port}: ${reason}`,
  unreadableInput({ file, reason }) {
    if (file === undefined) {
      return reason ? t`Cannot read standard input: ${reason}` : t`Cannot read standard input: it is a folder`
    }
    return reason ? t`Cannot read ${file}: ${reason}` : t`Cannot read ${file}: it is a folder`
  },
  noScenarioGiven: () => t`The input is empty. Give a scenario as JSON, or one on each line.`,
  inputIsNoScenario: () => t`The input is not a scenario, which is JSON and starts with a curly bracket.`,
  inputIsNoJson(values) {
    // The message quotes the input, whose control characters must not reach the terminal.
    const reason = visible(values.reason)
    return t`Not valid JSON: ${reason}`
  },
}
