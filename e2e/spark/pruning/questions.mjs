// Single questions about partition filters: the folders of a table, and the filters to try on it.
import { file } from '../scenarios.mjs'
import { table } from '../table-scenarios.mjs'

const NULL = '__HIVE_DEFAULT_PARTITION__'
const lines = (text) => text.split(/\s*[;\n]\s*/).filter(Boolean)
const ask = (folders, filters, more) => lines(filters).map((filter) => ({ folders, filter, ...more }))
const column = (values, filters, more) =>
  ask(
    values.map((value) => `c=${value}`),
    filters,
    more,
  )
const GRID = ['a=1/b=1', 'a=1/b=2', 'a=2/b=1', 'a=2/b=2', `a=${NULL}/b=1`]
const DAYS = ['2026-01-09', '2026-01-31', '2026-02-01', NULL]
const setting = (key, value) => ({ conf: { [`spark.sql.${key}`]: value } })

export const QUESTIONS = [
  ...column(
    ['-1', '09', '10', '+11', NULL],
    `c = 9; c == '9'; c = '09'; c = ' 9 '; c = '9.5'; c = '9.'; c > '1e1'; c = 'x'; c != 'x'; c = ''; c < '3000000000'; c > 9.5
    c = 1e1; c = 9L; c = 9.0D; c = 9BD; c >= -1; c = - 1; 9 < c; c <=> 9; NOT c <=> 9; c <=> NULL; c = NULL; NOT (c = NULL)
    c IN ('09', '10'); c IN (9, '10'); c IN (9.0, 11); c IN (9, NULL); c NOT IN (9, NULL); c NOT IN (9, 10); c IN ('09'); c IN ('x', 9)
    c NOT BETWEEN 9 AND 10; c BETWEEN '9' AND 10.5; c BETWEEN NULL AND 9; c NOT BETWEEN NULL AND 9; c IS NOT NULL; ! (c = 9); c !> 9; c !< 10
    c = DATE '2026-01-01'; c = true; c; 1 = 1; 1 = 2; NULL; true AND c = 9; \`C\` = 9; c = 9 -- nine; c /* is */ = 9; 9 IN (c, 3); c = c; (c) = (9); c = 9F; d = 1`,
  ),
  ...column(
    ['CH', 'ch', 'a%20b', '10', '%C3%A9', 'é', '\uFF5E', '🙂', "it's", 'its', 'a%2Fb', '5%', 'a+b', 'a%5Cb', NULL],
    `c = 'ch'; c = "CH"; c > 'é'; c > '\uFF5E'; c = 'a/b'; c = '5%'; c = 'a+b'; c = 'é'; c = 'Ã©'; c = 'it\\'s'; c = 'it''s'; c = 'c' 'h'; c = 'a\\\\b'
    c = '\\u0063h'; c = '\\143h'; c = '\\ch'; c = 10; c IN (10, 'ch'); c = '10' AND c = 10; c = '${NULL}'; c > DATE '2026-01-01'; c = 10.0; c = r'a\\b'`,
  ),
  ...column(
    DAYS,
    `c = '2026-1-9'; c > '2026-1-9'; c >= '2026-02'; c > '2026'; c = '2026-01-31 10:00:00'; c < '2026-01-31 10:00:00'; c = '2026-01-31T'; c = ' 2026-01-31 '
    c = '20260131'; c > '2026-02-30'; c < '2026/02/01'; c = 20260131; c < TIMESTAMP '2026-01-31 10:00:00'; c = TIMESTAMP '2026-01-31'; c = DATE '2026-1-9'
    c IN ('2026-1-9', '2026-01-31'); c IN (DATE '2026-01-09', '2026-2-1'); c IN (DATE '2026-01-09', TIMESTAMP '2026-01-31 00:00:00'); c = DATE 'x'; c IN (1, 2); c = '2026-01-31x'`,
  ),
  ...column(
    ['2026-01-31 09%3A00%3A00', '2026-01-31 10%3A30%3A00.5', '2026-02-01'],
    `c = '2026-02-01'; c >= '2026-02-01'; c <= '2026-02-01'; c > '2026-01-31 9:00'; c = '2026-01-31T09:00:00'; c > '2026-01-31 10'; c = DATE '2026-02-01'
    c = '2026-01-31 10:30:00.500'; c IN ('2026-02-01', '2026-01-31 10:30:00.5'); c = 'x'; c > 5; c != '2026-02-01'; c <=> '2026-02-01'`,
  ),
  ...column(
    ['1.5', '2', '1e-1', 'NaN', '-0.0', '3d', 'Infinity'],
    `c > 1.5; c = 0; c = '1.50'; c = 0.1; c = 3; c = 'NaN'; c IN ('2', '1.5'); c IN (2, 0.1); c = 'inf'`,
  ),
  ...column(
    ['9007199254740993', '9007199254740992', '1'],
    `c = 9007199254740993; c = '9007199254740993'; c = 9007199254740992D; c = 9007199254740993.0`,
  ),
  ...column(
    ['99999999999999999998', '99999999999999999999', '1e3', '7'],
    `c = 99999999999999999999; c = '99999999999999999999'; c = 1000; c IN ('1000', '7')`,
  ),
  ...column(
    ['007', '1.50', 'x', '2026-01-09', '1e3'],
    `c = '007'; c = '7'; c = '1.5'; c = '1.50'; c = '1e3'; c = '1000'`,
  ),
  ...column(['3000000000', '1.5', '20'], `c < '21'; c = 1; c > 1.2`),
  ...column(['1e3', '1.5', '20'], `c < '21'`),
  ...column(['1e40', '20'], `c < '3'`),
  ...column(['2026-1-9', '2026-01-31'], `c < '2026-01-20'; c = DATE '2026-01-09'`),
  ...column(['2026-02-30', '2026-01-31'], `c = '2026-1-31'; c = TIMESTAMP '2026-01-31'`),
  ...column(['2026-01-31T09%3A00%3A00', '2026-01-31 10%3A00%3A00'], `c = '2026-01-31 10:0:0'`),
  ...column(['2026-01-31 09%3A00%3A00.123', '2026-01-31 10%3A00%3A00'], `c = '2026-01-31 10:0:0'`),
  ...column(['2026-01-31 09%3A00', '2026-01-31 10%3A00%3A00'], `c = '2026-01-31 10:0:0'`),
  ...column(['2026-01-31-05', '2026-01-31-06'], `c = '2026-01-31-05'`),
  ...column(['2026-01', '2026-02'], `c = '2026-1'; c >= DATE '2026-01-15'`),
  ...column(['09%3A00%3A00', '10%3A00%3A00'], `c = '9:00:00'; c = '09:00:00'`),
  ...column(['%31', '02'], `c = '2'; c = '1'`),
  ...column(['true', 'False', 'y'], `c = true; c = 'false'; c IN (true)`),
  ...column(['2026-01-31x', '2026-01-31 x', '2026-01-30'], `c = '2026-01-31'; c = '2026-01-31 x'`),
  ...column(['09%3A00', '10%3A00'], `c = '09:00'`),
  ...column(['09%3A00%3A00', 'x'], `c = 'x'`),
  ...column([NULL], `c IS NULL; c = 'x'; c = 1`),
  ...column(
    ['09', '10', '9'],
    `c = '9'; c = 9; c < '9'; c IN (9)`,
    setting('sources.partitionColumnTypeInference.enabled', false),
  ),
  ...column(['9', '10'], `c = 'x'; c = '9.5'; c IN ('09')`, setting('ansi.enabled', false)),
  ...column(['9', '10'], `c = 'x'; c IN ('09')`, setting('ansi.enabled', true)),
  ...column(['9', '10'], `c = 9; C = 9`, setting('caseSensitive', true)),
  ...column(['09', '10', '9', NULL], `c = '9'; c = 9`, { schema: 'value string, C string' }),
  ...column(['09', '10'], `c = 9; c = '9.0'`, { schema: 'value string, c double' }),
  ...column(['1.25', '1.3', '2'], `c = 1.3`, { schema: 'value string, c decimal(5,1)' }),
  ...column(['9', 'x'], `c = 9`, { schema: 'value string, c int' }),
  ...column(['true', 'False'], `c; NOT c; c = 'true'; c = false`, { schema: 'value string, c boolean' }),
  ...column(['2026-1-9', '2026-02'], `c = '2026-02-01'`, { schema: 'value string, c date' }),
  ...ask(['Day=1', 'day=2'], 'DAY = 2'),
  ...ask(['a%20b=1', 'a%20b=2'], '`a b` = 2'),
  ...ask(['date=1/value=x', 'date=2/value=y'], `date = 2; value = 'x'`),
  ...ask(['plain'], `value = 'x'; 1 = 2`),
  ...ask(
    GRID,
    `a = b; a < b; (a = 1 AND value = 'x') OR (b = 2 AND value = 'y'); (a = 1 AND value = 'x') OR (a = 1 AND value = 'y'); NOT (a = 1 OR value = 'x')
    NOT (a = 1 AND value = 'x'); (a = 1 OR b = 2) AND (a = 1 OR value = 'x'); a = 1 OR (b = 2 AND value IS NULL); (a = 1 AND value = 'x') OR a = 1
    NOT ((a = 1 OR value = 'x') AND (b = 1 OR value = 'y')); value = NULL; a = 1 OR value = NULL; a = 1 OR 1 = 2; value IN ('x', 'y') AND NOT a IN (1)
    NOT a = 1 AND b = 1 OR a IS NULL; value = 'x' OR true; value NOT BETWEEN 'a' AND 'b' AND b = 2; a = 1 OR (value = 'x' AND false); value IN (NULL)
    a IS NULL OR a <> 1; value = 'x' AND value > 'y'; value = 'x' AND value = 'y'; a = value; value IS NULL AND value IS NOT NULL; value NOT IN ('x', NULL)
    value = 'x' AND value > 'a'; value = 'x' AND value IS NULL; value = 'x' AND value != 'x'; value = 'x' AND value IN ('y', 'z'); a = 1 OR (value = 'x' AND value = 'y')
    value = 'x' AND (value = 'y' OR a = 1); value > 'y' AND value < 'x'; NULL OR a = 1; a = 1 AND a = 2; value = NULL AND b = 1`,
  ),
]

export function scenarioOf({ folders, filter, schema = 'value string', conf }) {
  const files = folders.map((folder) => file(folder === 'plain' ? 'f' : `${folder}/f`, 1))
  return table(filter, 'parquet', files, { filter, schema }, conf)
}

/** The folders that are read, by their place in the question, or the first line of the error. */
export function answerOf({ folders }, { partitions, error }) {
  // Spark 2.4 answers a filter that can never hold with one partition that reads no file, which the oracle cannot list.
  if (error?.message?.includes('ParallelCollectionPartition')) return 'no scan'
  if (error) return `${error.class}: ${error.message.trim().split('\n')[0]}`
  const read = partitions.flatMap(({ splits }) => splits.map(({ path }) => path))
  return folders.flatMap((folder, index) =>
    read.some((path) => folder === 'plain' || path.endsWith(`/${folder}/f`)) ? [index] : [],
  )
}
