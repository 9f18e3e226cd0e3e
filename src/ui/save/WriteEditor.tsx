import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { useState, type ReactNode } from 'react'
import { READ_FORMATS, type WriteCall } from '../../core/model/scenario'
import type { ColumnChoices } from '../../core/output/write/summary'
import { useScenario } from '../../state/scenario/scenario'
import { asCode } from '../../wording/as-code'
import { visible } from '../shared/text'
import { ColumnsBox, CountBox, OutputPathBox } from './CallBoxes'
import { DEFAULT_OUTPUT, setValueCount, setWrite } from './output-call'
import { OutputMethod } from './OutputMethod'

export function WriteEditor({ choices }: { choices?: ColumnChoices }): ReactNode {
  const write: WriteCall = useScenario(({ setup }) => setup.write) ?? DEFAULT_OUTPUT
  const [isAddingLimit, setAddingLimit] = useState(false)
  return (
    <>
      <div className="call-line">
        <OutputMethod />
        <span className="call-line">
          {asCode('.partitionBy(')}
          <ColumnsBox
            label={asCode('partitionBy')}
            columns={write.partitionBy}
            choices={choices}
            onColumns={(partitionBy) => setWrite({ partitionBy }, 'partitionBy')}
          />
          )
        </span>
        {write.maxRecordsPerFile !== undefined || isAddingLimit ? (
          <span className="call-line">
            {asCode('.option("maxRecordsPerFile", ')}
            <CountBox
              label={asCode('maxRecordsPerFile')}
              count={write.maxRecordsPerFile}
              min={0}
              isOptional
              autoFocus={write.maxRecordsPerFile === undefined}
              onCount={(maxRecordsPerFile) => {
                // The box stays while it is emptied, so that the focus is not lost.
                setAddingLimit(true)
                setWrite({ maxRecordsPerFile }, 'maxRecordsPerFile')
              }}
            />
            )
          </span>
        ) : (
          <button type="button" className="link" onClick={() => setAddingLimit(true)}>
            {asCode('+ maxRecordsPerFile')}
          </button>
        )}
      </div>
      <div className="call-line">
        .
        <select
          className="input mono"
          aria-label={t`Output format`}
          value={write.format ?? 'parquet'}
          onChange={({ target }) => setWrite({ format: READ_FORMATS[target.selectedIndex] })}
        >
          {READ_FORMATS.map((format) => (
            <option key={format}>{format}</option>
          ))}
        </select>
        (
        <OutputPathBox path={write.path} onPath={(path) => setWrite({ path }, 'outputPath')} />)
      </div>
    </>
  )
}

/** Splitscope decodes no value, so the user says how many there are in each column that lies inside the files. */
export function ValueCounts({ choices }: { choices: ColumnChoices }): ReactNode {
  const { steps = [], write, valueCounts = {} } = useScenario(({ setup }) => setup)
  const hashed = steps.flatMap((step) => (step.op === 'repartition' && step.columns) || [])
  const isFolder = (column: string): boolean =>
    choices.folderColumns.some(({ name }) => name.toLowerCase() === column.toLowerCase())
  const columns = [...new Set([...(write?.partitionBy ?? []), ...hashed])].filter((column) => !isFolder(column))
  return columns.map((column) => {
    const name = visible(column)
    const count = Object.hasOwn(valueCounts, column) ? valueCounts[column] : undefined
    return (
      <div key={column} className={`row value-count ${count === undefined ? 'missing' : ''}`}>
        <span>
          <Trans>
            <code>{name}</code> is a column inside the files. How many different values does it have?
          </Trans>
        </span>
        <CountBox
          label={t`Values of ${name}`}
          count={count}
          min={1}
          isOptional
          onCount={(given) => setValueCount(column, given)}
        />
      </div>
    )
  })
}
