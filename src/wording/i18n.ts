import { I18n, type MessageDescriptor, type MessageOptions } from '@lingui/core'

type Values = Record<string, unknown>

/** Private-use characters, which no message holds. */
const STAND_IN = /\uE000(\d+)\uE001/g

/** Lingui decodes escapes such as \u202e in a finished sentence, values and all. So strings are put in after it. */
class LiteralValues extends I18n {
  override _(message: MessageDescriptor | string, values?: Values, options?: MessageOptions): string {
    const descriptor = typeof message === 'string' ? { id: message, ...options } : message
    const strings: string[] = []
    const standIns = Object.entries(descriptor.values ?? values ?? {}).map(([name, value]) => [
      name,
      typeof value === 'string' ? `\uE000${strings.push(value) - 1}\uE001` : value,
    ])
    const sentence = super._({ ...descriptor, values: Object.fromEntries(standIns) })
    return strings.length === 0 ? sentence : sentence.replace(STAND_IN, (_, index: string) => strings[Number(index)])
  }
}

/** English has no catalog: each message carries its own. */
export const i18n: I18n = new LiteralValues({ locale: 'en', messages: { en: {} } })
