/**
 * Delays the messages to the worker by seeded amounts, so that outdated answers stay on screen for a while, and at every
 * frame notes what is shown as final beside the setup that the page sent last.
 */
export async function watchShownAsFinal(page, seed) {
  const seen = new Set()
  await page.exposeFunction('noteShown', (shown) => void seen.add(shown))
  await page.addInitScript((seed) => {
    const { postMessage } = Worker.prototype
    let [setup, last, sent] = [undefined, undefined, Promise.resolve()]
    Worker.prototype.postMessage = function (message, ...rest) {
      const isStep = message.path?.[0] === 'configure'
      if (isStep) setup = message.argumentList[0].value
      const delayMs = isStep ? (seed = (seed * 48_271) % 2_147_483_647) % 400 : 0
      sent = sent
        .then(() => delayMs > 200 && new Promise((resume) => setTimeout(resume, delayMs - 200)))
        .then(() => postMessage.call(this, message, ...rest))
    }
    const final = (selector) =>
      [...document.querySelectorAll(selector)].filter((element) => !element.closest('[aria-busy=true]'))
    const numberIn = (element) => /^[\d,]+/.exec(element?.textContent ?? '')?.[0].replaceAll(',', '')
    requestAnimationFrame(function look() {
      requestAnimationFrame(look)
      const rows = final('.partition-table tbody tr').map((row) => ({
        partition: numberIn(row.querySelector('.row-number')),
        range: /:\d+\+\d+$/.exec(row.querySelector('.split-name').title)[0],
        records: numberIn(row.querySelector('td.number')),
      }))
      const [partitions, records] = ['.headline', '.record-count'].map((selector) => numberIn(final(selector)[0]))
      const shown = JSON.stringify({ setup, partitions, records, rows })
      if (setup && shown !== last) window.noteShown((last = shown))
    })
  }, seed)
  await page.reload()
  return () => [...seen].map((shown) => JSON.parse(shown))
}
