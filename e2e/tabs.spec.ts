import { expect, test } from './support/app'

test('the tabs are one stop for the Tab key, and the arrow keys go round them', async ({ app, page }) => {
  await app.tab('Splits')
  const steps = { ArrowLeft: 'Paths', End: 'Save', ArrowRight: 'Paths', PageDown: 'Save', Home: 'Paths' }
  for (const [key, name] of [...Object.entries(steps), ['ArrowLeft', 'Save'], ['Shift+Home', 'Save']]) {
    await page.keyboard.press(key)
    await expect(page.getByRole('tab', { name, selected: true })).toBeFocused()
    await expect(page.getByRole('tabpanel', { name })).toBeVisible()
  }
  await page.keyboard.press('Home')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('tabpanel', { name: 'Paths' })).toBeFocused()
})
