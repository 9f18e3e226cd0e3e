// The corners of CSV and JSON: files of random syntax, each a task of its own, under each option that is modelled.
import { execFileSync } from 'node:child_process'
import { gzipSync } from 'node:zlib'
import { file } from './scenarios.mjs'
import { cutAt, table } from './table-scenarios.mjs'

const FILES_PER_CASE = Number(process.env.FILES_PER_CASE ?? 12)
const MiB = 2 ** 20
const schema = 'a string, b string'
const multiLine = { multiLine: 'true' }

function filesOf(format, options, textOf, conf = cutAt(MiB, MiB)) {
  const files = Array.from({ length: FILES_PER_CASE }, (_, index) => file(`f${index}`, textOf()))
  return table(JSON.stringify(options), format, files, { options, schema }, conf)
}

/** A gzip file that is cut in its data or in its trailer, and one that is none. */
function damaged(format, text) {
  const whole = gzipSync(text)
  const contents = { 'cut data': whole.subarray(0, -12), 'cut trailer': whole.subarray(0, -3), 'no gzip': text }
  return Object.entries(contents).flatMap(([name, content]) =>
    [{}, multiLine].flatMap((options) =>
      [options, { ...options, ignoreCorruptFiles: 'true' }].map((options) =>
        table(`${name} ${JSON.stringify(options)}`, format, [file('a.gz', content)], { options, schema }),
      ),
    ),
  )
}

function uncommon(format, text) {
  const maxLength = { 'mapreduce.input.linerecordreader.line.maxlength': 10 }
  const bzip2 = execFileSync('bzip2', { input: text })
  return [{}, multiLine].flatMap((options) => [
    table('a maximum line length', format, [file('a', text)], { options, schema }, maxLength),
    table('bzip2', format, [file('a.bz2', bzip2)], { options, schema }, cutAt(20)),
    table('only a byte order mark', format, [file('a', '\uFEFF')], { options, schema }),
    table('empty when expanded', format, [file('a.gz', gzipSync(''))], { options, schema }),
  ])
}

function csvCorners({ int, pick, some }) {
  const soup = (ends, more = []) => {
    const pieces = ['a', 'b', 'é', ',', ',', '"', '"', '""', ',"', '",', '\\', ' ', '\t', '#', ...more]
    return () => {
      const end = pick(ends)
      const body = some(1, 24, () => (int(0, 3) > 0 ? pick(pieces) : pick([end, end, end, `${end}"`, `"${end}`])))
      const text = pick(['', '', '', end]) + body.join('') + pick(['a', ',', '"', `b${end}`]) + pick([end, ''])
      // docs/csv-and-json.md lists a lone CR at a file's start among the departures.
      return pick(['', '', '', '\uFEFF']) + text.replace(/^(\r(?!\n))+/, '')
    }
  }
  const usual = soup(['\n', '\n', '\r\n', '\r'])
  const optionSets = [
    [{}],
    [{ header: 'true' }],
    [{ header: 'true', comment: '#' }],
    [{ comment: ' ' }],
    [{ escape: '"' }],
    [{ escape: '' }],
    [{ quote: '' }],
    [{ quote: "'", sep: '\\t' }, soup(['\n'], ["'", "'", "\t'"])],
    [{ sep: ';;' }, () => some(1, 12, () => pick(['a;b', '', '"x;;\ny"', '"\\""']) + pick([';;', '\n'])).join('')],
    [{ delimiter: 'é' }],
    [{ ignoreLeadingWhiteSpace: 'true' }],
    [{ lineSep: '|' }, soup(['|'])],
    [{ lineSep: '<>' }, soup(['<>'], ['<'])],
    [{ lineSep: '\r\n' }, soup(['\r\n'])],
    [{ lineSep: '\n' }, soup(['\n', '\r\n'])],
    [{ lineSep: '|', header: 'true' }, soup(['|'], ['\n'])],
    [{ header: 'false' }, soup(['\n', '\r\n', '\r'], ['\n', '\r'])],
  ]
  const one = (options, text = 'a,b\n1,2\n') =>
    table(JSON.stringify(options), 'csv', [file('a.csv', text)], { options, schema })
  const quoted = gzipSync('a,b\n1,"x\ny"\n\n2,z\n')
  return [
    ...optionSets.map(([options, textOf = usual]) => filesOf('csv', { ...options, ...multiLine }, textOf)),
    ...optionSets.map(([options, textOf = usual]) => filesOf('csv', options, textOf, cutAt(int(9, 30), 30))),
    one({ header: 'true', comment: '#' }, ' # indented\na,b\n1,2\n'),
    one({ header: 'true', comment: '#' }, ' # indented\n'),
    one({ comment: 'é' }, 'é\nè\n\0\n\u00a0\n'),
    ...['header', 'multiLine', 'inferSchema', 'ignoreLeadingWhiteSpace'].map((name) => one({ [name]: 'yes' })),
    ...['quote', 'escape', 'comment'].map((name) => one({ [name]: 'ab' })),
    ...['\\', 'a\\', '\\x', '\\\\', '\\u0000', '\\u0001'].map((sep) => one({ sep })),
    ...['', 'ab', 'abc'].map((lineSep) => one({ lineSep })),
    ...[{}, multiLine].map((options) => table('gzip', 'csv', [file('a.csv.gz', quoted)], { options, schema })),
    // Under multiLine, the parser wraps a failure in a dump of its settings, which Splitscope leaves out.
    ...damaged('csv', 'a,b\n1,2\n3,4\n').filter(
      ({ read }) => !read.options.multiLine || read.options.ignoreCorruptFiles,
    ),
    ...uncommon('csv', 'a,b\n1,a long line\n\n3,4\n'),
  ]
}

function jsonCorners({ int, pick, some }) {
  const rarely = (usual, odd) => pick(int(0, 11) > 0 ? usual : odd)
  const gap = () => rarely(['', '', ' '], ['', '', '', '', '\t', ' ', '\n', '/* c */', '// c\n'])
  const odd = ["'x'", '01', '-', '1.', '1e', '+1', 'NaN', '-Infinity', '+INF', 'INF', 'tru', 'nullx', '"\\q"', '"\t"']
  const value = () => rarely(['1', '-0.5e+3', '"x"', '"é\\u00e9\\""', 'true', 'null', '[1,[]]', '{"c":{}}'], odd)
  const member = () => `${rarely(['"a"', '"b"', '"c"'], ["'a'", 'a'])}${gap()}:${value()}`
  const object = () => `{${some(0, 2, member).join(',')}}`
  const element = () => gap() + rarely([object()], ['1', 'null', '[]', '""', ''])
  const array = () => `[${some(0, 3, element).join(',')}${rarely([']'], ['', '}', '] x', '][{}]'])}`
  const line = () =>
    gap() + rarely([array(), array(), array(), object(), ''], ['null', '7', '\f', '\uFEFF[{},{}]', '\uFEFF'])
  const lines = (end) => () => some(1, 3, line).join(end) + pick([end, ''])
  const optionSets = [
    {},
    { allowComments: 'true' },
    { allowUnquotedFieldNames: 'true', allowNumericLeadingZeros: 'true' },
    { allowSingleQuotes: 'false', allowNonNumericNumbers: 'false' },
    { allowBackslashEscapingAnyCharacter: 'true', allowUnquotedControlChars: 'true' },
  ]
  const one = (name, bytes, options, ending = '') =>
    table(name, 'json', [file(`a.json${ending}`, bytes)], { options, schema })
  const rows = '[{"a":1},\n{"a":"é"},\n{"a":3}]\n'
  const nested = (depth) => `[{},{"c":${'['.repeat(depth)}${']'.repeat(depth)}}]`
  return [
    ...optionSets.map((options) => filesOf('json', options, lines('\n'), cutAt(int(20, 60), 60))),
    ...optionSets.map((options) => filesOf('json', { ...options, ...multiLine }, lines('\n'))),
    filesOf('json', { lineSep: '||' }, lines('||'), cutAt(40, 60)),
    ...[{}, multiLine].flatMap((options) => [
      one('gzip', gzipSync(rows), options, '.gz'),
      one('a byte order mark', `\uFEFF${rows}`, options),
      one('Latin-1', Buffer.from(rows.replaceAll('\n', ''), 'latin1'), options),
      one('Latin-1 as UTF-8', Buffer.from(rows.replaceAll('\n', ''), 'latin1'), { ...options, encoding: 'UTF-8' }),
      one('a byte order mark with an encoding', '\uFEFF[{},{}]', { ...options, encoding: 'UTF-8' }),
    ]),
    ...damaged('json', '[{},{}]\n{}\n'),
    ...uncommon('json', '[{},{}]\n{"a":"a long line"}\n\n{}\n'),
    one('UTF-16LE', Buffer.from(`\uFEFF${rows}`, 'utf16le'), multiLine),
    one('UTF-16BE', Buffer.from(rows, 'utf16le').swap16(), multiLine),
    ...[997, 998, 999].map((depth) => one(`nested ${depth} deep`, nested(depth))),
    table('values of the wrong type', 'json', [file('a.json', '[{"a":"x"},{"a":[1]},{"a":3}]')], { schema: 'a long' }),
    one('a flag that is none', rows, { multiLine: 'yes' }),
    one('an empty lineSep', rows, { lineSep: '' }),
  ]
}

export const ROW_GROUPS = { 'csv-corners': csvCorners, 'json-corners': jsonCorners }
