import { expect } from '@playwright/test'

const english = (message, values = {}) => message.replace(/\{(\w+)\}/g, (_, name) => values[name])

/** What a learner does in each step, by the lesson's id. Settings and calls are named in code, which no language changes. */
function movesOf(page, say) {
  const main = page.locator('.app-main')
  const press = (name) => () => main.getByRole('button', { name, exact: true }).click()
  const type = (name, text) => async () => {
    const box = page.getByLabel(name, { exact: true }).and(page.locator('input:not([type=range])'))
    await box.fill(String(text))
    await box.press('Enter')
  }
  const both = (first, second) => () => first().then(second)
  const reader = (name) => () => page.locator('.call > select').selectOption({ label: name })
  const path = (text) => type(say('Path'), text)
  const where = (text) => both(press('+ where'), type(say('Partition filter'), text))
  const option = (name) => async () => {
    const box = page.getByRole('checkbox', { name, exact: true })
    if (!(await box.isVisible())) await page.getByText(say('Read options'), { exact: true }).click()
    await box.check()
  }
  return {
    'blocks-and-splits': [type('blockSize', 48), type('minPartitions', 9)],
    'split-size': [type('minPartitions', 8), type('minSize', 150), reader('sc.newAPIHadoopFile')],
    slack: [type('blockSize', 246), type('minPartitions', 2)],
    'crossing-line': [press(say('Next edge')), press(say('Open partition {partition}', { partition: 1 }))],
    'empty-partition': [type('blockSize', 64), type('blockSize', 16)],
    'small-files': [type('minSize', 1024), reader('spark.read.text')],
    'gzip-and-bzip2': [
      type('minPartitions', 6),
      async () => path((await page.getByLabel(say('Path'), { exact: true }).inputValue()).replace('.gz', '.bz2'))(),
    ],
    'which-files': [path('hdfs://namenode:8020/data/trains.log'), press(say('Read subfolders too'))],
    locality: [() => page.locator('#tab-tasks').click(), type('minSize', 144)],
    commit: [press(say('Save')), press(say('Save'))],
    'spark-read': [reader('spark.read.text'), type('maxPartitionBytes', '64MiB')],
    'read-twice': [type('minPartitions', 2), type('minSize', 64)],
    'empty-parquet-tasks': [type('maxPartitionBytes', 512), type('maxPartitionBytes', 256)],
    'header-and-quotes': [option('header'), option('multiLine')],
    'partition-filter': [where('day = 3'), where("value = 'late'")],
    'tiny-output-files': [
      type('partitionBy', 'day'),
      both(press('+ repartition'), type(say('Columns of step {number}', { number: 1 }), 'day')),
    ],
  }
}

/**
 * Takes the whole course with the real controls. `say(message, values)` gives an English message in the page's language,
 * and `check` runs at each question and each explanation.
 */
export async function finishLessons(page, say = english, check = async () => {}) {
  await page.evaluate(() => (location.hash = 'lesson=blocks-and-splits'))
  for (const [id, moves] of Object.entries(movesOf(page, say))) {
    for (const [index, move] of moves.entries()) {
      const coach = page.locator(`.coach[data-step="${id}/${index + 1}"]`)
      const choice = coach.getByRole('group').getByRole('button').first()
      await expect(choice).toBeEnabled()
      await expect(page.locator('.headline')).toBeHidden()
      await check()
      await choice.click()
      await expect(coach.locator('.coach-met')).toHaveCount(0)
      await move()
      // Only a prediction that was graded opens the explanation with bold text.
      const see = coach.getByRole('listitem').last()
      await expect(see.locator('.coach-judged')).toHaveCount(1)
      await expect(see.locator('.coach-judged > b')).toBeVisible()
      await check()
      await see.locator('.button.primary').click()
    }
  }
  await expect(page.locator('.coach')).toBeHidden()
}
