import type { Messages } from '@lingui/core'
import { i18n } from './i18n'

type Catalogs = Record<string, () => Promise<Messages>>

const CATALOGS = import.meta.glob<Messages>(['./locales/*/messages.po', '!./locales/en/*'], { import: 'messages' })

/** Takes the first of the preferred languages that there is a folder for. Only that catalog is loaded, and none for English. */
export async function activateLanguage(preferred: readonly string[], catalogs: Catalogs = CATALOGS): Promise<string> {
  const loaderOf = (locale: string): Catalogs[string] | undefined => catalogs[`./locales/${locale}/messages.po`]
  const candidates = preferred.flatMap((tag) => [tag, tag.split('-')[0]])
  const locale = candidates.find((tag) => tag === 'en' || loaderOf(tag)) ?? 'en'
  i18n.loadAndActivate({ locale, messages: (await loaderOf(locale)?.()) ?? {} })
  return locale
}
