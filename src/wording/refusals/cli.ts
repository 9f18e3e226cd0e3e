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
  flagTakesName({ flag, text, ...values }) {
    const names = values.names.join(', ')
    return t`${flag} takes one of ${names}, not "${text}".`
  },
  flagTakesCount: ({ flag, min, text }) => t`${flag} takes a whole number of ${min} or more, not "${text}".`,
  flagTakesRatio: ({ flag, text }) => t`${flag} takes a number of 1 or more, such as 2.5, not "${text}".`,
  flagTakesPair: ({ flag }) => t`${flag} takes KEY=VALUE.`,
  flagNeedsFrame: ({ flag, reader }) => t`${flag} belongs to spark.read, so it cannot be used with ${reader}.`,
  nothingToPlan: () => t`Name a file or a folder, or give a listing with --paste. splitscope plan --help says more.`,
  noSuchInput: ({ file }) => t`There is no file or folder "${file}".`,
  inputIsNoFile: ({ file }) => t`${file} is neither a file nor a folder. To read a listing from a pipe, use --paste.`,
  inputIsRemote: ({ scheme }) =>
    t`Splitscope does not connect to ${scheme}://. List the files, and give the listing with --paste.`,
  inputsInSeveralStores: () => t`The inputs of spark.read must lie in one filesystem.`,
  linkLoop: ({ file }) => t`${file} is a link to a folder that holds it, so its listing would never end.`,
  fileShrank: ({ file }) => t`${file} became shorter while it was being read.`,
  inputIsNoJson(values) {
    // The message quotes the input, whose control characters must not reach the terminal.
    const reason = visible(values.reason)
    return t`Not valid JSON: ${reason}`
  },
}
