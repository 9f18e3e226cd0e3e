import { i18n } from './i18n'

/** Whole sentences, one after another. Chinese puts no space between them. */
export function joinSentences(sentences: ReadonlyArray<string | false | undefined>): string {
  // The space is built into a full-width stop.
  return sentences
    .filter(Boolean)
    .reduce<string>((text, next) => text + (/(^|[。？！：])$/.test(text) ? '' : ' ') + next, '')
}

/** Items with the language's own comma between them. */
export function joinItems(items: readonly string[]): string {
  return items.join(i18n.locale === 'zh-CN' ? '、' : ', ')
}
