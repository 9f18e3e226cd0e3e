// These run in the page, so that no time includes a trip to the driver.

/** Notes when input is given, and lets a measurement wait for the first change of the page at which a test holds. */
export function instrument() {
  const bench = (window.bench = { startedAt: 0 })
  const start = ({ timeStamp }) => (bench.startedAt = timeStamp)
  addEventListener('change', start, true)
  addEventListener('keydown', start, true)
  bench.map = () => document.querySelector('.map-lanes')
  bench.text = (selector) => document.querySelector(selector)?.textContent ?? ''
  // The canvas is painted in the same commit that changes the DOM, and an observer runs straight after it.
  bench.when = (holds) =>
    new Promise((resolve) => {
      if (holds()) return resolve(performance.now())
      const observer = new MutationObserver(() => {
        if (!holds()) return
        observer.disconnect()
        resolve(performance.now())
      })
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
    })
  bench.firstPicture = bench.when(() => bench.map()?.dataset.picture).then((at) => performance.timeOrigin + at)
}

/** Starts to wait for an element's text; the time from the next input is then `bench.elapsed`. */
export function awaitText([selector, wanted]) {
  const { bench } = window
  bench.elapsed = bench.when(() => bench.text(selector).includes(wanted)).then((at) => at - bench.startedAt)
}

/** Moves blockSize over the sizes, a step a frame, and gives the time from each step to the map that answers it. */
export async function slide({ sizes, untilCounted }) {
  const { bench } = window
  const slider = document.querySelector('input[type=range]')
  const setValue = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set
  const firstSplit = () => document.querySelector('.partition-table .split-name')?.title
  const isCounted = (splitBefore) =>
    bench.map().ariaBusy === 'false' &&
    firstSplit() !== splitBefore &&
    !bench.text('.partition-table td.number').includes('…')
  const times = []
  for (const size of sizes) {
    await new Promise(requestAnimationFrame)
    await new Promise((resume) => setTimeout(resume))
    const [before, valueBefore, splitBefore] = [bench.map().dataset.picture, slider.ariaValueText, firstSplit()]
    const start = performance.now()
    setValue.call(slider, Math.round(16 * Math.log2(size)))
    slider.dispatchEvent(new Event('input', { bubbles: true }))
    // Neighbouring positions can round to one value.
    if (slider.ariaValueText === valueBefore) continue
    times.push(
      (await bench.when(() => bench.map().dataset.picture !== before && (!untilCounted || isCounted(splitBefore)))) -
        start,
    )
  }
  return times
}

/** The floor for a count: a worker that streams the file and does nothing with it. */
export async function onlyRead() {
  const script = `onmessage = async ({ data }) => {
    const start = performance.now()
    self.reader = data.stream().getReader({ mode: 'byob' })
    for (let step = { value: new Uint8Array(2 ** 21) }; !step.done; ) step = await reader.read(new Uint8Array(step.value.buffer))
    postMessage(performance.now() - start)
  }`
  const worker = new Worker(URL.createObjectURL(new Blob([script])))
  worker.postMessage(document.querySelector('input').files[0])
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)))
}

/** The floor for a folder: a worker that reads its files, 16 at a time, and does nothing with them. */
export async function onlyReadEach() {
  const script = `onmessage = async ({ data }) => {
    let next = 0
    const read = async () => {
      while (next < data.length) await data[next++].arrayBuffer()
    }
    await Promise.all(Array.from({ length: 16 }, read))
    postMessage(null)
  }`
  const worker = new Worker(URL.createObjectURL(new Blob([script])))
  const start = performance.now()
  worker.postMessage([...document.querySelector('input').files])
  return new Promise((resolve) => (worker.onmessage = () => resolve(performance.now() - start)))
}

/** Runs in the worker. `takeLongestBlock` then gives the longest time that a timer has had to wait. */
export function watchBlocks() {
  let [longest, last] = [0, performance.now()]
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }, 10)
  self.takeLongestBlock = () => {
    const found = Math.max(longest, performance.now() - last)
    longest = 0
    return found
  }
}
