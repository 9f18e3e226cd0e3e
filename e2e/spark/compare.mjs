// Records fresh random scenarios on real Spark and holds `splitscope explain` against them:
//   npm run compare -- [SEED…] [GROUP…]
import { randomInt } from 'node:crypto'
import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { GROUPS } from './groups.mjs'

const here = (name) => fileURLToPath(new URL(name, import.meta.url))
const succeeds = (script, ...args) =>
  spawnSync(process.execPath, [here(script), ...args], { stdio: 'inherit' }).status === 0

const words = process.argv.slice(2)
const seeds = words.filter((word) => /^\d+$/.test(word))
const groups = words.filter((word) => !seeds.includes(word))
const unknown = groups.find((group) => !(group in GROUPS))
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are ${Object.keys(GROUPS).join(', ')}.`)
  process.exit(2)
}

for (const seed of seeds.length ? seeds : [String(randomInt(2 ** 31))]) {
  const folder = mkdtempSync(join(tmpdir(), `splitscope-seed-${seed}-`))
  console.log(`Seed ${seed}`)
  if (!succeeds('record.mjs', folder, seed, ...groups)) process.exit(2)
  const cases = readdirSync(folder).map((name) => join(folder, name))
  if (succeeds('check.mjs', ...cases, '--', process.execPath, here('../../dist/cli/splitscope.js'), 'explain')) {
    rmSync(folder, { recursive: true })
  } else {
    console.error(`The cases of seed ${seed} are kept in ${folder}`)
    process.exitCode = 1
  }
}
