import { t } from '@lingui/core/macro'
import type { ModelRefusals } from '../../core/model/refusals'
import { formatCount, formatSize } from '../../core/model/sizes'
import type { Sentences } from './sentences'

const FORMATS = { bytes: formatSize, count: formatCount }

function fieldText({ field, problem }: ModelRefusals['invalidScenarioField']): string {
  switch (problem.code) {
    case 'range': {
      const { min, max } = problem
      return t`Invalid scenario at ${field}: expected a whole number from ${min} to ${max}.`
    }
    case 'unknownField': {
      const names = problem.names.join(', ')
      return t`Invalid scenario at ${field}: unknown field; the fields here are ${names}.`
    }
    case 'oneOf': {
      const names = problem.names.map((name) => `"${name}"`).join(', ')
      return t`Invalid scenario at ${field}: expected one of ${names}.`
    }
    case 'required':
      return t`Invalid scenario at ${field}: this field is required.`
    case 'hosts':
      return t`Invalid scenario at ${field}: expected a list of host names.`
    case 'uri':
      return t`Invalid scenario at ${field}: expected a full URI, such as file:///data/a.txt.`
    case 'base64':
      return t`Invalid scenario at ${field}: expected base64.`
    case 'oneContent':
      return t`Invalid scenario at ${field}: a file needs exactly one of text, base64 and size; a folder, whose path ends in /, has none.`
    case 'truncatedBase64':
      return t`Invalid scenario at ${field}: its base64 is cut short.`
    case 'needsSize':
      return t`Invalid scenario at ${field}: lineLength and sizeRange go with size.`
    case 'stepArguments':
      return t`Invalid scenario at ${field}: a coalesce takes a count, and a repartition takes a count, columns or both.`
    case 'tooLong':
      return t`Invalid scenario at ${field}: expected at most ${{ max: problem.max }} entries.`
    case 'outsideSizeRange':
      return t`Invalid scenario at ${field}: its size lies outside its sizeRange.`
    case 'layoutNeedsSize':
      return t`Invalid scenario at ${field}: a layout goes with size, for a file that has no content.`
    case 'layoutOutsideFile':
      return t`Invalid scenario at ${field}: each part of its layout must lie within its size, and start before it ends.`
    case 'version':
      return t`Invalid scenario at ${field}: this release reads version 1 only.`
    case 'object':
      return t`Invalid scenario at ${field}: expected an object.`
    case 'string':
      return t`Invalid scenario at ${field}: expected a string.`
    case 'list':
      return t`Invalid scenario at ${field}: expected a list.`
    case 'pair':
      return t`Invalid scenario at ${field}: expected [minimum, maximum].`
  }
}

export const MODEL_SENTENCES: Sentences<Omit<ModelRefusals, 'pastLimit'>> = {
  sizeMissing: () => t`Type a size. Try 64, 128m or 1.5 GiB.`,
  notASize: ({ text }) => t`“${text}” is not a size. Try 64, 128m or 1.5 GiB.`,
  notWholeBytes: ({ text }) => t`“${text}” is not a whole number of bytes. Leave out the point, or add a unit.`,
  countMissing: () => t`Type a whole number, such as 8.`,
  notACount: ({ text }) => t`“${text}” is not a whole number. Try 8 or 1,000.`,
  numberTooSmall({ text, min, unit }) {
    const minimum = FORMATS[unit](min)
    return t`“${text}” is too small: the minimum is ${minimum}.`
  },
  numberTooLarge({ text, max, unit }) {
    const maximum = FORMATS[unit](max)
    return t`“${text}” is too large: the maximum is ${maximum}.`
  },
  incompleteEscape({ escape }) {
    // As values, since Lingui would decode them in a message.
    const [examples, backslash] = [['\\n', '\\r', '\\t', '\\u0001'].join(', '), '\\\\']
    return t`“${escape}” is not a whole escape. Use ${examples}, or ${backslash} for a backslash.`
  },
  loneSurrogate: () => t`That is half of a surrogate pair, which UTF-8 cannot hold.`,
  scenarioNotAnObject: () => t`Invalid scenario at its top level: expected an object.`,
  invalidScenarioField: fieldText,
}
