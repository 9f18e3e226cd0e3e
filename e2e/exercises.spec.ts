import { expect, test } from './support/app'

const guess = async (app, count) => {
  await app.page.getByRole('spinbutton', { name: 'Your prediction' }).fill(String(count))
  await app.button('Check').click()
}

/** All that the eye, a screen reader or the browser's tab gets. */
const perceived = async (page) =>
  [await page.title(), await page.locator('body').innerText(), await page.locator('body').ariaSnapshot()].join()

test('a shared exercise hides its answer, grades a guess and then explains', async ({ app, page }) => {
  await app.type('blockSize', 2)
  await expect(app.headline).toHaveText('136 partitions')
  await app.button('Share').click()
  await page.getByLabel('Share as an exercise').check()
  const link = page.getByRole('textbox', { name: 'The link' })
  await expect(link).toHaveValue(/#exercise=partitions&v1=/)
  const address = await link.inputValue()
  await page.goto('about:blank')
  await page.goto(address)

  await expect(page.locator('.givens')).toContainText('trains.log')
  await expect(app.headline).toHaveText('136 partitions')
  expect((await perceived(page)).replace(/\/url: .*/g, '')).not.toMatch(/136|Why|decides/)
  await expect(page.locator('canvas:visible')).toHaveCount(0)
  await app.expectAccessible()

  await guess(app, 135)
  await expect(app.card('Exercise')).toContainText('Not quite: the answer is “136”.')
  await expect(app.card('Why 136?')).toBeVisible()
  await app.button('Leave the exercise').click()
  await expect(page).not.toHaveURL(/#/)
})

test('an exercise of Practice has a link that opens it again', async ({ app, page }) => {
  await app.button('Lessons').click()
  await app.button('Part files').click()
  await expect(page.locator('.givens')).toContainText('saveAsTextFile')
  const givens = await page.locator('.givens').textContent()
  await app.button('Get a link').click()
  const address = await page.getByRole('textbox', { name: 'The link' }).inputValue()
  await page.goto('about:blank')
  await page.goto(address)
  await expect(page.locator('.givens')).toHaveText(givens)
  await app.button('Spark fails').click()
  await expect(app.card('Exercise')).toContainText('Not quite')
  await app.button('Another exercise').click()
  await expect(app.headline).toBeHidden()
})

test('a lesson’s step works in an embed, and a link to no step is refused', async ({ app, page }) => {
  await page.goto(`${process.env.SPLITSCOPE_URL}#embed&lesson=commit/1`)
  await page.reload()
  await app.button('5').click()
  await expect(page.getByRole('banner')).toBeHidden()
  await app.button('Save').click()
  await expect(app.card('Lesson')).toContainText('You predicted it.')
  await app.button('Next step').click()
  await expect(page.getByRole('link', { name: 'Open in Splitscope' })).toHaveAttribute('href', /#lesson=commit\/2$/)

  await page.goto(`${process.env.SPLITSCOPE_URL}#embed&lesson=commit/3`)
  await expect(app.card('Notices')).toContainText('This link cannot be opened.')
  await expect(app.headline).toBeHidden()
})
