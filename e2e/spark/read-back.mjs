// Saves with every codec, at sizes of several compression blocks. Real Spark must read the same records back, and
// gzip, bzip2 and unzip must accept the files:  node e2e/spark/read-back.mjs [SEED]
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createHash, randomInt } from 'node:crypto'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'
import { ORACLE, reportsOf } from './lines.mjs'

const seed = process.argv[2] ?? String(randomInt(2 ** 31))
const noise = (length) => createHash('shake128', { outputLength: length }).update(seed).digest()
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex')

/** Each is valid UTF-8 in whole lines, so the parts laid end to end must be the text itself. */
const TEXTS = {
  words: Array.from(noise(150_000), (byte, row) => `${row} Zürich ${'platform '.repeat(byte % 7)}${byte}\n`).join(''),
  noise: `${noise(3_000_000).toString('latin1').replaceAll('\r', '')}\n`,
  runs: `${Array.from(noise(700_000), (byte, at) => 'ab\nc'[at % 4].repeat(at % 4 === 2 ? 1 : byte > 250 ? byte + (at % 9) : byte % 7)).join('')}\n`,
  'one line, repeated': 'the same again\n'.repeat(300_000),
  'one line, so that a part is empty': 'alone\n',
}
const HAS_TESTER = ['gzip', 'bzip2']

const root = fileURLToPath(new URL('../..', import.meta.url))
const server = { middlewareMode: true, ws: false, watch: null }
const vite = await createServer({ root, configFile: false, server, optimizeDeps: { noDiscovery: true } })
const modules = ['model/job', 'output/download', 'output/save', 'fs/scenario-files', 'model/scenario', 'model/schema']
modules.push('model/settings/conf')
const core = Object.assign({}, ...(await Promise.all(modules.map((name) => vite.ssrLoadModule(`/src/core/${name}`)))))
const folder = mkdtempSync(join(tmpdir(), 'splitscope-read-back-'))

function mustAccept(command, name, bytes) {
  writeFileSync(join(folder, name), bytes)
  execFileSync(command, ['-tq', join(folder, name)])
}

/** Returns the saved folder as a scenario's files. It is local, so that Spark verifies the .crc files too. */
async function saved(text, codec) {
  const files = [{ path: 'file:///in', text }]
  const scenario = core.parseScenario({ files, read: { path: '/in' }, save: { path: '/out', codec } })
  const save = await core.prepareSave(core.namespaceOf(files), new core.Conf(scenario), '/out')
  if (!codec) {
    const zip = await core.zipOfOutput(save.output, core.UNHURRIED)
    mustAccept('unzip', 'parts.zip', Buffer.from(await zip.arrayBuffer()))
  }
  const output = []
  const { committer, blobOf } = await core.writeOutput(save, false, core.UNHURRIED)
  for (const [name, file] of committer.folder.root) {
    const bytes = Buffer.from(await blobOf(file).arrayBuffer())
    if (HAS_TESTER.includes(codec) && name.startsWith('part')) mustAccept(codec, name, bytes)
    output.push({ path: `file:///out/${name}`, base64: bytes.toString('base64') })
  }
  return output
}

/** However Spark splits the parts, its partitions must be the text's lines, once each and in order. */
function mustMatch(name, text, { error, partitions }) {
  assert.equal(error, undefined, `${name}: ${error?.message}`)
  const lines = text.split(/(?<=\n)/)
  for (const { recordCount, sha256: digest } of partitions) {
    assert.equal(digest, sha256(lines.splice(0, recordCount).join('')), `${name}: the records differ`)
  }
  assert.equal(lines.length, 0, `${name}: records are missing`)
  console.log(`${name}: the same records, in ${partitions.length} partitions`)
}

try {
  console.log(`Seed ${seed}`)
  const cases = []
  for (const codec of [undefined, ...core.SAVE_CODECS]) {
    for (const [label, text] of Object.entries(TEXTS)) {
      const scenario = { files: await saved(text, codec), read: { path: '/out', minPartitions: 7 } }
      cases.push({ name: `${codec ?? 'uncompressed'}, ${label}`, text, scenario })
    }
  }
  const reports = reportsOf(
    [ORACLE],
    cases.map(({ scenario }) => scenario),
  )
  cases.forEach(({ name, text }, nth) => mustMatch(name, text, reports[nth]))
} finally {
  rmSync(folder, { recursive: true })
  await vite.close()
}
