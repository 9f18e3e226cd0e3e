import type { ReactNode } from 'react'
import type { Content } from '../../core/codecs/signatures'
import { CODECS } from '../../core/codecs/table'
import type { Setup } from '../../core/model/scenario'
import { SQL_IGNORE_CORRUPT_FILES } from '../../core/model/settings/rows/data-frame'
import { IGNORE_CORRUPT_FILES } from '../../core/model/settings/rows/reading'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import { writtenOption } from '../../core/model/settings/read-options'
import { showByte } from '../../state/view/places'
import { useResults } from '../../state/queries/results'
import { setOption, setSetting } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import type { CodecFacts, Damaged, Named } from '../../worker/codecs/findings'
import type { Overview } from '../../worker/queries/plan'
import { Finding } from '../shared/Finding'
import { others, visible } from '../shared/text'

interface Action {
  label: string
  run(): unknown
}

const Name = ({ of }: { of: Named }): ReactNode => <bdi>{visible(of.name)}</bdi>

const show = ({ file }: Named): Action => ({ label: 'Show', run: () => showByte({ file, offset: 0 }, 'bytes') })

function setIgnoring(setup: Setup, isOn: boolean): void {
  if (setup.read.api !== 'dataFrame') return setSetting(IGNORE_CORRUPT_FILES, isOn)
  // The reader's own option overrules the setting.
  if (writtenOption(setup, 'ignoreCorruptFiles') !== undefined) setOption('ignoreCorruptFiles', String(isOn))
  else setSetting(SQL_IGNORE_CORRUPT_FILES, isOn)
}

function remedyFor({ outcome }: Damaged, setup: Setup): Action | undefined {
  if (outcome === 'ignorable') return { label: 'Set ignoreCorruptFiles', run: () => setIgnoring(setup, true) }
  if (outcome === 'ignored') return { label: 'Stop ignoring corrupt files', run: () => setIgnoring(setup, false) }
  return undefined
}

const OUTCOMES: Record<Damaged['outcome'], string> = {
  ignorable: 'Its task fails, and the job with it. With ignoreCorruptFiles, Spark keeps what it read up to there.',
  ignored: 'With ignoreCorruptFiles, its task keeps what it read up to there and drops the rest of its split.',
  fails: 'Its task fails even with ignoreCorruptFiles, which covers only an IOException.',
  unnoticed: 'Spark takes that for the end of the file, and loses the rest without an error.',
}

function DamagedFile({ damaged, setup }: { damaged: Damaged; setup: Setup }): ReactNode {
  const { outcome, damage, codec, count } = damaged
  const state = outcome === 'unnoticed' ? 'breaks off early' : damage === 'cut' ? 'is cut short' : 'is corrupt'
  return (
    <Finding tone="danger" title={`A ${codec} file ${state}.`} actions={[show(damaged), remedyFor(damaged, setup)]}>
      <Name of={damaged} /> cannot be expanded to its end. {OUTCOMES[outcome]}
      {count > 1 && ` At least ${plural(count - 1, 'other file is', 'other files are')} damaged too.`}
    </Finding>
  )
}

const CONTENTS: Record<Content, string> = {
  gzip: 'holds gzip',
  bzip2: 'holds bzip2',
  zstd: 'holds zstd',
  zip: 'is a ZIP archive',
  xz: 'holds xz',
  lz4Frame: 'has the framing of the lz4 program, not Hadoop’s',
  snappyFrame: 'has snappy’s stream framing, not Hadoop’s',
  text: 'holds plain text',
  unknown: 'does not start as its ending says',
}

function renaming(content: Content, { spark }: Setup): string {
  if (content === 'unknown') return ''
  if (content === 'text') return 'Take the ending off its name.'
  const codec = CODECS.find(({ name, unknownIn }) => name === content && unknownIn !== spark)
  return codec ? `Give it the ending ${codec.ending}.` : 'Expand it first, or compress it in another way.'
}

function MisnamedFile({ facts: { misnamed, damaged }, setup }: { facts: CodecFacts; setup: Setup }): ReactNode {
  if (!misnamed) return null
  const { codec, content, checked } = misnamed
  const remedy = damaged?.file === misnamed.file && remedyFor(damaged, setup)
  return (
    <Finding tone="danger" title="A file does not match its ending." actions={[show(misnamed), remedy]}>
      <Name of={misnamed} /> {CONTENTS[content]}. Spark goes by the name alone, and{' '}
      {codec ? `tries to expand it as ${codec}` : 'reads the compressed bytes as if they were lines'}.{' '}
      {renaming(content, setup)}
      {others(misnamed.count)}
      {checked && ` Only the first ${formatCount(checked)} files were checked.`}
    </Finding>
  )
}

function Unsplittable({ file }: { file: NonNullable<CodecFacts['unsplittable']> }): ReactNode {
  return (
    <Finding tone="warning" title="A large file cannot be split.">
      One task reads all {formatSize(file.size)} of <Name of={file} />, though it spans{' '}
      {plural(file.blockCount, 'block')}, because {file.codec} expands only from its start.{others(file.count)} Store it
      as bzip2, uncompressed or in several files; repartition spreads only the work after the read.
    </Finding>
  )
}

function Expansion({ fileCount }: { fileCount: number }): ReactNode {
  const count = useResults((results) => (results.counting === 'done' ? results.count : undefined))
  if (!count?.expandedBytes) return null
  const { compressedBytes, expandedBytes } = count
  const ratio = (expandedBytes / compressedBytes).toLocaleString('en-US', { maximumSignificantDigits: 2 })
  return (
    <Finding title={`${formatSize(compressedBytes)} expands to ${formatSize(expandedBytes)}.`}>
      That is {ratio} times the stored size of the compressed {fileCount > 1 ? 'files' : 'file'}, which is all that
      Spark plans by.
    </Finding>
  )
}

export function CodecFindings({ overview: { setup, tally } }: { overview: Overview }): ReactNode {
  const facts = useQuery('codecs.facts', null, { priority: 'rest' }).answer
  if (!facts) return null
  const { damaged, misnamed, unsplittable, needsNativeZstd } = facts
  return (
    <>
      <MisnamedFile facts={facts} setup={setup} />
      {damaged && damaged.file !== misnamed?.file && <DamagedFile damaged={damaged} setup={setup} />}
      {unsplittable && <Unsplittable file={unsplittable} />}
      {needsNativeZstd && (
        <Finding title="zstd needs Hadoop’s native library.">
          The records here are those of a cluster that has it. Without it, as after pip install pyspark, the task fails
          with “native zStandard library not available”. spark.read.text in Spark 4.1 needs none.
        </Finding>
      )}
      {!damaged && <Expansion fileCount={tally.compressed} />}
    </>
  )
}
