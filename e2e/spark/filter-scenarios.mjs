// Random filters over columns of every type, with tests on a column inside the files among them.
import { file, times } from './scenarios.mjs'
import { table } from './table-scenarios.mjs'

const MiB = 2 ** 20
const NULL = '__HIVE_DEFAULT_PARTITION__'

/** The names of a column's folders, and literals that every release can cast. */
const COLUMNS = {
  hour: [
    ['0', '07', '9', '10', '-3'],
    ['7', '9', "'09'", "'10'", '8.5', '1e1', '-3'],
  ],
  id: [
    ['5', '3000000000', '9007199254740993'],
    ['5', "'5'", '3000000000', '9007199254740992', '4e9'],
  ],
  rate: [
    ['0.5', '1.25', '2', '1e-2'],
    ['0.5', '2', "'1.250'", '0.01', '1'],
  ],
  day: [
    ['2025-12-31', '2026-01-09', '2026-01-31'],
    ["'2026-01-09'", "'2026-1-31'", "DATE '2026-01-09'", "'2026-01'"],
  ],
  at: [
    ['2026-01-09 07%3A30%3A00', '2026-01-09 23%3A59%3A59.5', '2026-01-10'],
    ["'2026-01-09 07:30:00'", "'2026-01-10'", "TIMESTAMP '2026-01-09 12:00:00'", "DATE '2026-01-10'"],
  ],
  land: [
    ['CH', 'ch', 'a%2Fb', '007', 'Zürich'],
    ["'CH'", '"ch"', "'a/b'", "'007'", "'7'", "'Z'"],
  ],
}

export function typedFilters({ int, pick, some }) {
  return times(40, 'random', (name) => {
    const columns = [...new Set(some(1, 3, () => pick(Object.keys(COLUMNS))))]
    const folder = (index) =>
      columns.map((column) => `${column}=${index > 0 && int(0, 6) === 0 ? NULL : pick(COLUMNS[column][0])}`).join('/')
    const files = some(3, 7, (index) => file(`${folder(index)}/part-${index}.parquet`, int(1, 60) * MiB))
    function test() {
      const column = pick(columns)
      const literal = () => pick(COLUMNS[column][1])
      const [subject, not] = [pick([column, column.toUpperCase(), `\`${column}\``]), pick(['', '', 'NOT '])]
      return pick([
        `${subject} ${pick(['=', '!=', '<=>'])} ${literal()}`,
        `${subject} ${pick(['<', '<=', '>', '>='])} ${literal()}`,
        `${literal()} ${pick(['<', '>='])} ${subject}`,
        `${subject} ${not}IN (${some(1, 3, literal).join(', ')})`,
        `${subject} ${not}BETWEEN ${literal()} AND ${literal()}`,
        `${subject} IS ${not}NULL`,
        `value > 'v${int(0, 999)}'`,
      ])
    }
    const filter = (depth) =>
      some(1, 2, () => (depth > 0 && int(0, 1) ? `${pick(['', '', 'NOT '])}(${filter(depth - 1)})` : test())).join(
        pick([' AND ', ' OR ', ' OR ']),
      )
    return table(name, 'parquet', files, { filter: filter(2), schema: 'value string' }, {}, { cores: int(1, 4) })
  })
}
