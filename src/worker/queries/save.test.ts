import { gunzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { HDFS } from '../../core/fs/namespace'
import { namespaceOf } from '../../core/fs/scenario-files'
import { UNHURRIED } from '../../core/model/job'
import { loadReader } from '../../core/readers/readers'
import { planned } from '../../core/test-support'
import { MemoryWorkspace } from '../../stores/memory-workspace'
import { Session } from '../session'
import { destination, part, pathOutsideInput, zip } from './save'

async function sessionWith(paths, more = {}) {
  const files = paths.map((path) => ({ path: HDFS + path, text: 'one\n' }))
  const session = new Session(() => {})
  session.home = new MemoryWorkspace(namespaceOf(files))
  const { setup } = planned({ files, read: { path: `${HDFS}/in`, minPartitions: 1 } }).conf
  const changed = { ...setup, ...more, read: { ...setup.read, ...more.read } }
  await loadReader(changed)
  session.configure(changed)
  return session
}

test('a download has the codec of the save, and _SUCCESS only if the save writes it', async () => {
  const session = await sessionWith(['/in/a'], {
    save: { path: '/out', codec: 'gzip' },
    conf: { 'mapreduce.fileoutputcommitter.marksuccessfuljobs': 'false' },
  })
  const entries = unzipSync(new Uint8Array(await (await zip(session, null, UNHURRIED)).arrayBuffer()))
  expect(Object.keys(entries)).toEqual(['part-00000.gz'])
  expect(String(gunzipSync(entries['part-00000.gz']))).toBe('one\n')
  expect(await part(session, 0, UNHURRIED)).toMatchObject([{ name: 'part-00000.gz' }])
})

test.for(['_x', '.x', 'x', '_a,[b]'])('an output named %s can be read back by every reader', async (name) => {
  const paths = ['/in/a', `/${name}/part-00000`, `/${name}/_SUCCESS`]
  const { readPath } = destination(await sessionWith(paths), `${HDFS}/${name}`)
  for (const api of ['textFile', 'newAPIHadoopFile', 'wholeTextFiles', 'dataFrame']) {
    const { input } = (await sessionWith(paths, { read: { path: readPath, api } })).current
    expect(input.files.map(({ path }) => path)).toEqual([HDFS + paths[1]])
  }
})

test.for([
  ['textFile', '/in/out', { path: `${HDFS}/output-2` }],
  ['textFile', '/in/deep/out', { path: `${HDFS}/output-2` }],
  ['newAPIHadoopFile', '/in/out', { path: `${HDFS}/output-2` }],
  ['textFile', '/in/_out', undefined],
  ['textFile', '/out', undefined],
])('%s with an output at %s', async ([api, path, expected]) => {
  const session = await sessionWith(['/in/a', '/output/b'], { read: { api } })
  expect(pathOutsideInput(session, HDFS + path)).toEqual(expected)
})
