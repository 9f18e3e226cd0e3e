import type { Messages } from '@lingui/core'

export const LOCALES = ['en', 'zh-CN'] as const
export type Locale = (typeof LOCALES)[number]

/** A tag's language and script, so that zh, zh-Hans and zh-SG are all alike, and zh-TW is not. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize()
    return `${language}-${script}`
  } catch {
    return undefined
  }
}

/** The first of the preferred languages that Splitscope speaks. */
export function matchLocale(preferred: readonly string[]): Locale {
  for (const tag of preferred) {
    const locale = LOCALES.find((known) => writingOf(known) === writingOf(tag))
    if (locale) return locale
  }
  return 'en'
}

/** English has no catalog, so it costs no request. */
export async function loadMessages(locale: Locale): Promise<Messages> {
  return locale === 'en' ? {} : (await import('./locales/zh-CN/messages.po')).messages
}
