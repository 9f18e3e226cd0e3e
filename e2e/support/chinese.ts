import { fileURLToPath } from 'node:url'
import { getCatalogs } from '@lingui/cli/api'
import { getConfig } from '@lingui/conf'
import { expect } from '@playwright/test'

const [catalog] = await getCatalogs(getConfig({ cwd: fileURLToPath(new URL('../..', import.meta.url)) }))
const entries = Object.values(await catalog.read('zh-CN')).filter(({ context }) => !context)
const translations = new Map(entries.map(({ message, translation }) => [message, translation]))

/** The Chinese of an English message that has no plural. */
export function say(message, values = {}) {
  expect(translations.get(message), message).toBeTruthy()
  return translations.get(message).replace(/\{(\w+)\}/g, (_, name) => values[name])
}

/** Notes the labels that are painted on canvases. Those in the font of code are the files' own text. */
export function recordCanvasLabels(page) {
  return page.addInitScript(() => {
    window.canvasLabels = new Set()
    const { fillText } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (!this.font.includes('Mono')) window.canvasLabels.add(text)
      fillText.call(this, text, ...place)
    }
  })
}

/** Runs in the page: all that is said outside code, and the Chinese that is cut off or squeezed. */
function survey() {
  const texts = [...(window.canvasLabels ?? [])]
  const clipped = document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways'] : []

  function isCutOff(element, box) {
    for (let around = element; around; around = around.parentElement) {
      const { overflowX, position } = getComputedStyle(around)
      const { left, right, width } = around.getBoundingClientRect()
      // It can be scrolled to, or it is only for screen readers.
      if (/auto|scroll/.test(overflowX) || (overflowX !== 'visible' && width <= 1)) return false
      if (overflowX !== 'visible' && (box.left < left - 1 || box.right > right + 1)) return true
      if (position === 'fixed') break
    }
    return box.left < -1 || box.right > innerWidth + 1
  }

  for (const element of document.body.querySelectorAll('*')) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue
    const isCode = getComputedStyle(element).fontFamily.includes('Mono')
    texts.push(
      ...['aria-label', 'title', 'placeholder'].flatMap((name) => (!isCode && element.getAttribute(name)) || []),
    )
    for (const node of element.childNodes) {
      if (node.nodeType !== Node.TEXT_NODE) continue
      const text = node.data.trim()
      if (!isCode) texts.push(text)
      if (!/\p{Script=Han}/u.test(text)) continue
      const range = new Range()
      range.selectNode(node)
      if (isCutOff(element, range.getBoundingClientRect())) clipped.push(`Cut off: ${text}`)
      // Chinese may break anywhere, so a narrow box turns a label into a column of characters.
      const lineCount = range.getClientRects().length
      if (lineCount > 2 && text.length / lineCount < 2.5) clipped.push(`Squeezed: ${text}`)
    }
  }
  return { texts, clipped }
}

/** Whole messages, or three plain words in a row. Commands, and Spark's messages, which are quoted, stay English. */
function isEnglish(text) {
  const ours = text.replace(/“[^”]*”|splitscope \w+|hadoop fs|hdfs \w+/g, '')
  // One word in lower case may be a folder's name.
  const isMessage = /[A-Z ]/.test(text) && translations.has(text) && translations.get(text) !== text
  return isMessage || /(?<![\w./-])[A-Za-z][a-z]* [a-z]+ [a-z]+(?![\w/-])/.test(ours)
}

export async function expectWholeChinese(page, where) {
  await expect(page.locator('[data-freshness=overdue], [aria-busy=true]').filter({ visible: true })).toHaveCount(0)
  const { texts, clipped } = await page.evaluate(survey)
  expect(texts.join('')).toMatch(/\p{Script=Han}/u)
  expect.soft([...new Set(texts.filter(isEnglish))], `English in ${where}`).toEqual([])
  expect.soft(clipped, `clipped in ${where}`).toEqual([])
}
