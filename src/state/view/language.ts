import { t } from '@lingui/core/macro'
import { create } from 'zustand'
import { loadFailedText } from '../../wording/failures'
import { i18n } from '../../wording/i18n'
import { loadMessages, matchLocale, type Locale } from '../../wording/languages'
import { notify } from '../notices/notices'
import { loadAdviceText } from '../worker/load-failures'

const STORAGE_KEY = 'splitscope-language'
const PARAMETER = 'lang'

/** A switch renders the app again in place, so that drafts survive it. Whatever memoizes text must subscribe to this. */
export const useLanguage = create<{ locale: Locale }>(() => ({ locale: 'en' }))

let wanted: Locale | undefined

async function show(locale: Locale): Promise<void> {
  wanted = locale
  const messages = await loadMessages(locale).catch(() => undefined)
  if (wanted !== locale) return
  if (!messages) {
    const action = { label: t`Try again`, run: (): void => void show(locale) }
    return notify({ tone: 'error', text: `${loadFailedText()} ${loadAdviceText()}`, action })
  }
  i18n.loadAndActivate({ locale, messages })
  document.documentElement.lang = locale
  document.querySelector<HTMLMetaElement>('meta[name=description]')!.content =
    t`See how Spark turns a path into partitions, and partitions into part files.`
  useLanguage.setState({ locale })
}

function storedChoice(): string | null {
  try {
    return localStorage.getItem(STORAGE_KEY)
  } catch {
    return null
  }
}

/** Where the browser refuses storage, the address carries the choice over a reload. */
function remember(locale: Locale): void {
  const address = new URL(location.href)
  try {
    localStorage.setItem(STORAGE_KEY, locale)
    address.searchParams.delete(PARAMETER)
  } catch {
    address.searchParams.set(PARAMETER, locale)
  }
  history.replaceState(history.state, '', address)
}

/** The address comes first, then the user's last choice, then the browser's languages. */
export function startLanguage(): Promise<void> {
  const chosen = [new URLSearchParams(location.search).get(PARAMETER), storedChoice()].filter((tag) => tag !== null)
  return show(matchLocale([...chosen, ...navigator.languages]))
}

export function chooseLanguage(locale: Locale): void {
  remember(locale)
  void show(locale)
}
