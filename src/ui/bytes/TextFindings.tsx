import type { ReactNode } from 'react'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import type { ReadApi } from '../../core/model/scenario'
import type { TextReport } from '../../worker/bytes/text-report'
import { Finding } from '../shared/Finding'
import { others, visible } from '../shared/text'
import { Covered, Where, showing } from './finding-parts'

/** It names an encoding only where the file declares one, because iconv garbles text that is in another. */
function Conversion({ from = 'ENCODING', isCompressed }: { from?: string; isCompressed: boolean }): ReactNode {
  return (
    <>
      {isCompressed ? 'Decompress the file, and convert' : 'Convert'} it with <code>iconv -f {from} -t UTF-8</code>.
    </>
  )
}

function WideFinding({ wide, report }: { wide: NonNullable<TextReport['wide']>; report: TextReport }): ReactNode {
  const { encoding, isMarked, file } = wide.first
  const { name, isCompressed } = report.files[file]
  // Told only the family, iconv reads the byte order mark and removes it.
  const family = encoding.slice(0, -2)
  return (
    <Finding
      tone="danger"
      title={isMarked ? `Spark will garble ${family} text.` : 'A file does not look like UTF-8.'}
      actions={[showing(wide.first, report.files)]}
    >
      <bdi>{visible(name)}</bdi>{' '}
      {isMarked ? `is ${encoding}` : `has a NUL in every other byte, as ${family} often does`}, but Spark takes all text
      for UTF-8. {!isMarked && 'Find out which encoding it was written in. '}
      <Conversion from={isMarked ? family : undefined} isCompressed={isCompressed} />{' '}
      {wide.count > 1 && `${plural(wide.count - 1, 'other file')} may need converting too. `}
      <Covered report={report} />
    </Finding>
  )
}

export function TextFindings({ report, api }: { report: TextReport; api: ReadApi }): ReactNode {
  const { wide, invalid, cutFields, mixedEnds, longLine, files } = report
  const covered = <Covered report={report} />
  const endings = Object.entries(mixedEnds?.first.endings ?? {}).filter(([, count]) => count > 0)
  return (
    <>
      {wide && <WideFinding wide={wide} report={report} />}
      {invalid && (
        <Finding
          tone="danger"
          title={`${plural(invalid.count, 'byte')} ${invalid.count === 1 ? 'is' : 'are'} not UTF-8.`}
          actions={[showing(invalid.first, files)]}
        >
          {invalid.count > 1 ? 'The first is' : 'It is'} <Where spot={invalid.first} files={files} />. Such bytes turn
          into �{' '}
          {api === 'textFile' || api === 'wholeTextFiles' ? 'as Spark reads them' : 'once they are made a string'}.{' '}
          {invalid.first.isBinary ? (
            <>
              This looks like binary data: read it with its own format’s reader, or with <code>sc.binaryFiles</code>.
            </>
          ) : (
            <>
              The bytes do not say which encoding they are in. If the file was written in another one, find out which.{' '}
              <Conversion isCompressed={files[invalid.first.file].isCompressed} />
            </>
          )}{' '}
          {covered}
        </Finding>
      )}
      {cutFields && (
        <Finding
          tone="danger"
          title={`${plural(cutFields.count, 'quoted CSV field')} ${cutFields.count === 1 ? 'is' : 'are'} cut into separate records.`}
          actions={[showing(cutFields.first, files)]}
        >
          A line break ends a record even inside quotes, first <Where spot={cutFields.first} files={files} />. Read it
          with <code>spark.read.csv</code> and the option <code>multiLine</code>, which reads each file in one task.{' '}
          {covered}
        </Finding>
      )}
      {mixedEnds && (
        <Finding tone="warning" title="The line ends are mixed." actions={[showing(mixedEnds.first, files)]}>
          They change <Where spot={mixedEnds.first} files={files} />:{' '}
          {endings.map(([name, count]) => `${formatCount(count)} ${name}`).join(', ')}.{others(mixedEnds.count)} Each
          ends a record, and saving writes LF for all. If only one kind should, make it the{' '}
          {api === 'dataFrame' ? 'option lineSep' : 'record delimiter'}. {covered}
        </Finding>
      )}
      {longLine && (
        <Finding title="A line is longer than a split." actions={[showing(longLine, files)]}>
          The one <Where spot={longLine} files={files} /> has {!longLine.isWhole && 'at least '}
          {formatSize(longLine.length)}, and a split {formatSize(longLine.splitSize)}. One task reads all of it, and the
          splits within it yield nothing. Use larger splits, or a delimiter that does end your records. {covered}
        </Finding>
      )}
    </>
  )
}
