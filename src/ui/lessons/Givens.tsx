import { plural, t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { fromBase64 } from '../../core/model/bytes/base64'
import { encodeText } from '../../core/model/bytes/utf8'
import type { Scenario, ScenarioFile } from '../../core/model/scenario'
import { Conf, releaseOf } from '../../core/model/settings/conf'
import { formatCount, formatExactSize } from '../../core/model/sizes'
import { choiceOf } from '../../core/readers/traits'
import { coresOf } from '../../core/splits/parallelism'
import { asCode } from '../../wording/as-code'
import { viewOf } from '../readers/views'
import { callTexts } from '../save/call-text'
import { visible } from '../shared/text'
import './lessons.css'

const MAX_FILES = 200
/** A file's text is shown where it is short, and the file is one of few. */
const [MAX_TEXT_LENGTH, MAX_FILES_WITH_TEXT] = [400, 2]
const SIZE_KEY = /size$|bytes$/i

function callOf(scenario: Scenario): string {
  const { read, save, write } = scenario
  const quoted = JSON.stringify
  const named = Object.entries({ schema: read.schema, ...read.options }).filter(([, value]) => value !== undefined)
  const rest =
    viewOf(read.api).moreArguments(scenario) + named.map(([key, value]) => `, ${key}=${quoted(value)}`).join('')
  const calls = [
    `${choiceOf(read).name}(${quoted(read.path)}${rest})`,
    ...(read.filter === undefined ? [] : [asCode(`where(${quoted(read.filter)})`)]),
    ...callTexts(scenario),
  ]
  if (write)
    calls.push(
      asCode(
        `${calls.some((call) => call.startsWith('write.')) ? '' : 'write.'}${write.format ?? 'parquet'}(${quoted(write.path)})`,
      ),
    )
  else if (save) calls.push(`saveAsTextFile(${quoted(save.path)})`)
  return calls.map(visible).join('\n  .')
}

function coresText(scenario: Scenario): string {
  try {
    return formatCount(coresOf(new Conf(scenario)).count)
  } catch {
    // A setting that Spark refuses is part of the question.
    return '?'
  }
}

function settingsOf(scenario: Scenario): string[][] {
  const shown = (key: string, value: string): string =>
    SIZE_KEY.test(key) && /^\d{1,15}$/.test(value) ? formatExactSize(Number(value)) : value.replaceAll('\n', '\\n')
  return [
    [asCode('Spark'), releaseOf(scenario)],
    [t`Cores`, coresText(scenario)],
    ...Object.entries(scenario.conf).map(([key, value]) => [key, shown(key, value)]),
    ...Object.entries(scenario.valueCounts ?? {}).map(([column, count]) => [
      t`Values of ${column}`,
      formatCount(count),
    ]),
  ]
}

function FileRow({ file, hasText }: { file: ScenarioFile; hasText: boolean }): ReactNode {
  const { path, text, base64, blocks } = file
  const size = file.size ?? (base64 === undefined ? encodeText(text ?? '') : fromBase64(base64)).length
  const blockSize = file.blockSize && formatExactSize(file.blockSize)
  return (
    <div>
      <dt>
        <bdi>{visible(path)}</bdi>
      </dt>
      <dd>{!path.endsWith('/') && formatExactSize(size)}</dd>
      {blockSize && <dd className="given-detail">{t`It is stored in blocks of ${blockSize}.`}</dd>}
      {hasText &&
        blocks?.slice(0, MAX_FILES).map((replicas, block) => {
          const hosts = visible(replicas.hosts?.join(', ') ?? '')
          return <dd key={block} className="given-detail">{t`Block ${block} is on ${hosts}.`}</dd>
        })}
      {hasText && text && text.length <= MAX_TEXT_LENGTH && (
        <dd className="given-detail">
          <pre>{text.split(/\r?\n/).map(visible).join('\n')}</pre>
        </dd>
      )}
    </div>
  )
}

/** Stands in for the explorer while the answer is hidden. It reads the scenario alone, so it has no result to give away. */
export function Givens({ scenario }: { scenario: Scenario }): ReactNode {
  const named = scenario.files.filter(({ path }) => path === scenario.read.path)
  const files = named.length > 0 ? named : scenario.files
  const moreCount = files.length - MAX_FILES
  return (
    <main className="givens stack">
      <p className="muted">{t`The picture and the results are hidden until you predict. This is what Spark is given.`}</p>
      <section className="card stack">
        <h2 className="eyebrow">{t`The call`}</h2>
        <pre>{callOf(scenario)}</pre>
        <h2 className="eyebrow">{t`Settings`}</h2>
        <dl>
          {settingsOf(scenario).map(([name, value], row) => (
            <div key={row}>
              <dt>{visible(name)}</dt>
              <dd>{visible(value)}</dd>
            </div>
          ))}
        </dl>
        <h2 className="eyebrow">{t`Files`}</h2>
        <dl>
          {files.slice(0, MAX_FILES).map((file) => (
            <FileRow key={file.path} file={file} hasText={files.length <= MAX_FILES_WITH_TEXT} />
          ))}
        </dl>
        {moreCount > 0 && (
          <p className="muted">
            {plural(moreCount, { one: '# more file is not listed.', other: '# more files are not listed.' })}
          </p>
        )}
      </section>
    </main>
  )
}
