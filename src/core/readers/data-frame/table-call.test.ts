import { expect, test } from 'vitest'
import { adviseCount } from '../../explain/advice/advise'
import { recipeOf } from '../../explain/code/recipe'
import { snippetsOf } from '../../explain/code/snippets'
import { UNHURRIED } from '../../model/job'
import { parseScenario } from '../../model/schema'
import { planDownload } from '../../output/download'
import { prepareSave } from '../../output/save'
import { planned } from '../../test-support'
import { loadReader } from '../readers'
import { comparableChoices } from '../traits'

const read = (call) => planned({ files: [{ path: 'hdfs://nn/t/a', size: 9 }], read: { path: 'hdfs://nn/t', ...call } })

test('copied code has the schema and the options that the format knows, and no other', () => {
  const options = { HEADER: 'true', inferSchema: 'true', wholetext: 'true', 'fs.s3a.secret.key': 'hush' }
  const { namespace, input, conf } = read({ format: 'csv', schema: '`a"b` int', options })
  const { python, scala } = snippetsOf(recipeOf(namespace, input, conf))
  for (const code of [python, scala]) {
    expect(code).toContain(
      'df = spark.read.schema("`a\\"b` int").option("header", "true").option("inferSchema", "true").csv("hdfs://nn/t")\n',
    )
    expect(code).not.toContain('hush')
  }
})

test.for([{ format: 'csv' }, { format: 'parquet' }, { filter: "value = 'a'" }])('%o is never written', async (call) => {
  await loadReader(parseScenario({ read: { path: '/', ...call } }))
  const { namespace, plan, conf } = read(call)
  const refused = expect.objectContaining({ refusal: expect.objectContaining({ code: 'cannotSave' }) })
  await expect(planDownload(plan, conf)).rejects.toThrow(refused)
  await expect(prepareSave(namespace, conf, 'hdfs://nn/out')).rejects.toThrow(refused)
})

test('binary files are not compared as lines', () => {
  const idsFor = (format) => comparableChoices({ api: 'dataFrame', format }).map(({ id }) => id)
  expect(idsFor('orc')).toEqual(['orc'])
  expect(idsFor('json')).toEqual(['textFile', 'dataFrame', 'json', 'newAPIHadoopFile', 'wholeTextFiles'])
  expect(idsFor('text')).toEqual(['textFile', 'dataFrame', 'newAPIHadoopFile', 'wholeTextFiles'])
})

test.for(['csv', 'json', 'parquet', 'orc'])(
  'advice finds a count for %s, unless multiLine forbids cuts',
  async (format) => {
    const adviceWith = (options) => {
      const { input, conf } = read({ format, options })
      return adviseCount(input, conf, 3, UNHURRIED)
    }
    expect((await adviceWith({})).proposals).toMatchObject([{ partitionCount: 3 }])
    const obstacle = ['csv', 'json'].includes(format) ? 'cannotBeCut' : undefined
    expect((await adviceWith({ multiLine: 'true' })).obstacle).toBe(obstacle)
  },
)
