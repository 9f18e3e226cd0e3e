import { readdirSync } from 'node:fs'
import { App, expect, test } from './support/app'
import { finishLessons } from './support/lessons'

const LESSON_COUNT = readdirSync(new URL('../src/lessons/course', import.meta.url)).length

async function open(app, kind, title) {
  await (kind === 'Examples' ? app.listExamples() : app.button('Lessons').click())
  await app.page.getByRole('dialog').getByRole('button', { name: title }).click()
}

const predict = (app) => app.page.getByRole('group', { name: 'Your prediction' }).getByRole('button').first().click()

test('every lesson can be finished with the real controls, and progress is remembered', async ({ app, page }) => {
  test.slow()
  await finishLessons(page)
  await page.reload()
  await app.button('Lessons').click()
  await expect(page.getByRole('img', { name: 'Done:' })).toHaveCount(LESSON_COUNT)
})

test('a goal is noticed however it is reached, and leaving brings back what the user had', async ({
  app,
  page,
  write,
}) => {
  await app.add(write('mine.txt', 'a\nb\nc\nd\n'))
  await app.type('blockSize', 2)
  await expect(app.headline).toHaveText('4 partitions')

  await open(app, 'Lessons', 'The 10% slack')
  await predict(app)
  await page.getByRole('slider', { name: 'blockSize' }).press('PageDown')
  await expect(app.card('Lesson')).toContainText('271 bytes are 2.085 splits of 130')
  await app.button('Next step').click()
  await expect(app.card('Lesson')).toContainText('This file has 7 bytes.')
  await predict(app)
  await page.getByRole('slider', { name: 'minPartitions' }).press('ArrowRight')
  await expect(app.card('Lesson')).toContainText('You asked for 2 and got 3')

  await app.button('Leave the lesson').click()
  await expect(app.headline).toHaveText('4 partitions')
  await expect(app.rows.first()).toContainText('mine.txt:0+2')
  await expect(app.recordCount).toHaveText('4 records')
})

test('an example opens without the guidance, and terms explain themselves', async ({ app, page }) => {
  await open(app, 'Examples', 'Many small files')
  await expect(app.headline).toHaveText('24 partitions')
  await expect(app.findings).toContainText('Many small files.')
  await expect(page.getByRole('region', { name: 'Lesson', exact: true })).toBeHidden()

  const picture = () =>
    page
      .getByRole('application')
      .locator('canvas')
      .evaluate((canvas) => canvas.toDataURL())
  const before = await picture()
  await app.card('Why 24?').getByText('goalSize').first().hover()
  await expect(page.getByRole('tooltip')).toContainText('divided by minPartitions')
  await expect.poll(picture).not.toBe(before)
})

const coachOf = (app) => app.page.getByRole('region', { name: 'Lesson', exact: true })
const slider = (app, name) => app.page.getByRole('slider', { name })
const guess = (app, name) => coachOf(app).getByRole('button', { name, exact: true }).click()
const VERDICT = /You predicted it|Not quite/

async function finishStep(app) {
  await predict(app)
  await app.button('Do it for me').click()
  await expect(coachOf(app)).toContainText('Goal reached')
}

async function openSecondStep(app, title) {
  await open(app, 'Lessons', title)
  await finishStep(app)
  await app.button('Next step').click()
  await expect(coachOf(app)).toContainText('Step 2 of')
}

test('a prediction is graded only while the screen shows the answer to its question', async ({ app }) => {
  const coach = coachOf(app)
  await openSecondStep(app, 'Who decides the split size')
  await guess(app, '2')
  for (const [minSize, headline] of [
    [70, '4 partitions'],
    [65, '5 partitions'],
  ]) {
    await app.type('minSize', minSize)
    await expect(app.headline).toHaveText(headline)
    await expect(coach).toContainText(headline)
    await expect(coach).not.toContainText(VERDICT)
  }
  await app.expectAccessible('.coach')
  await app.button('Use them to check your prediction').click()
  await expect(app.headline).toHaveText('2 partitions')
  await expect(coach).toContainText('You predicted it.')

  await slider(app, 'minSize').press('End')
  await expect(app.headline).toHaveText('1 partition')
  await expect(coach).toContainText('get 1 partition.')
  await expect(coach).not.toContainText(VERDICT)
})

test('every slider that a lesson points at leads to its goal', async ({ app, page }) => {
  test.slow()
  const coach = coachOf(app)
  await open(app, 'Lessons', 'Blocks are storage')
  let movedCount = 0
  for (let onward = ''; onward !== 'Finish';) {
    await predict(app)
    const task = await coach.getByRole('listitem').nth(1).innerText()
    const [, verb, name] = /(Set|[Rr]aise|Lower) (\w+)/.exec(task) ?? []
    if (name) {
      await expect(page.locator('.spotlit')).toContainText(name)
      const key = verb === 'Lower' || name === 'blockSize' ? 'ArrowLeft' : 'ArrowRight'
      // minSize starts at 1, far below any goal.
      const press = name === 'minSize' ? 'PageUp' : key
      while (!(await coach.getByText('Goal reached').count())) {
        const value = await slider(app, name).getAttribute('aria-valuetext')
        await slider(app, name).press(press)
        await expect(slider(app, name)).not.toHaveAttribute('aria-valuetext', value)
        await expect(coach.getByRole('list')).toHaveAttribute('aria-busy', 'false')
      }
      movedCount++
    } else await app.button(/Press Save|Save again/.test(task) ? 'Save' : 'Do it for me').click()
    await expect(coach).toContainText('Goal reached')
    await expect(coach).toContainText(/You predicted it|Not quite|The question was about other settings/)
    const button = coach.getByRole('button', { name: /^(Next|Finish)/ })
    onward = await button.innerText()
    await button.click()
    await expect(button).toBeHidden()
  }
  expect(movedCount).toBe(16)
})

test('a goal is reached only for as long as it is met', async ({ app }) => {
  const coach = coachOf(app)
  await open(app, 'Lessons', 'Blocks are storage')
  await guess(app, '3')
  await app.type('blockSize', 48)
  await expect(coach).toContainText('Not quite: the answer is “6”.')
  await app.type('blockSize', 96)
  await expect(app.headline).toHaveText('3 partitions')
  await expect(coach).not.toContainText(/Goal reached|Not quite/)
  await expect(app.button('Next step')).toBeVisible()

  await app.type('minPartitions', 20)
  await app.button('Start the step again').click()
  await expect(app.button('Next step')).toBeHidden()
  await guess(app, '6')
  await expect(app.headline).toHaveText('3 partitions')
  await app.type('blockSize', 48)
  await expect(coach).toContainText('You predicted it.')
})

test('the lesson on hosts shows the partition that it asks about', async ({ app, page }) => {
  await openSecondStep(app, 'Where a task wants to run')
  await guess(app, 'dn1 and dn2')
  await expect(page.locator('.preference')).toContainText('Partition 0 prefers')
  await app.type('minSize', 100)
  await expect(coachOf(app)).toContainText('You predicted it. Partition 0 prefers dn1 and dn2')
  await expect(page.locator('.preference')).toContainText('Partition 0 prefers dn1, dn2')
})

test('a goal is noticed at a slider’s far end', async ({ app }) => {
  await openSecondStep(app, 'The same files through spark.read')
  await predict(app)
  await slider(app, 'maxPartitionBytes').press('Home')
  await expect(app.headline).toHaveText('849,920 partitions')
  await expect(coachOf(app)).toContainText('give 849,920 partitions')
})

test('a save is noticed at any output path', async ({ app }) => {
  await open(app, 'Lessons', 'How part files are committed')
  await guess(app, '5')
  await app.type('Output path', '/mine')
  await expect(coachOf(app)).toContainText('You predicted it. 5 part files')
})

test('progress from two tabs adds up, on top of what version 1 stored', async ({ app, page, context }) => {
  await page.evaluate(() =>
    localStorage.setItem('splitscope-lessons', '{"state":{"stepsDone":{"commit":2}},"version":1}'),
  )
  await page.reload()
  const second = await new App(await context.newPage()).open()
  await open(second, 'Lessons', 'Many small files')

  await openSecondStep(app, 'The 10% slack')
  await finishStep(app)
  await finishStep(second)

  await page.reload()
  for (const tab of [app, second]) {
    await tab.button('Lessons').click()
    await expect(tab.page.getByRole('img', { name: 'Done:' })).toHaveCount(2)
    await expect(tab.button(/Many small files/)).toContainText('Go on from step 2.')
  }
})

for (const [state, script] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError')
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota is exceeded.', 'QuotaExceededError')
    }
  },
})) {
  test(`lessons work where localStorage is ${state}`, async ({ app, page }) => {
    await page.addInitScript(script)
    await page.reload()
    await openSecondStep(app, 'The 10% slack')
    await finishStep(app)
    await app.button('Lessons').click()
    await expect(page.getByRole('img', { name: 'Done:' })).toHaveCount(1)
  })
}
