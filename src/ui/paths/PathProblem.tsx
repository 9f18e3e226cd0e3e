import type { ReactNode } from 'react'
import type { Diagnosis, Fix, Miss } from '../../core/explain/paths/diagnose'
import { recursively } from '../../core/readers/traits'
import { implSetting } from '../../core/fs/scheme-settings'
import type { Failure } from '../../core/model/failure'
import { DEFAULT_FS, IGNORE_SUBFOLDERS, RECURSIVE } from '../../core/model/settings/rows/listing'
import { settingFor } from '../../core/model/settings/table'
import { plural } from '../../core/model/sizes'
import { setRead, setSetting, updateSetup } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { showTab, useView } from '../../state/view/view'
import { LinkButton } from '../shared/LinkButton'
import { setFilter } from './filter'
import { Name } from './Name'
import './paths.css'

type PathFix = Extract<Fix, { kind: 'path' }>

const SLIPS: Partial<Record<PathFix['slip'], string>> = {
  spaces: 'Hadoop keeps a space beside a path or a comma as part of the name.',
  quotes: 'The quotation marks have become part of the path.',
  literal: 'The name has characters that mean something in a path argument, so they need escaping.',
  percent: 'Hadoop does not decode %20 in a path.',
  twoSlashes: 'What follows two slashes is taken for a host.',
  windows: 'The files here have no drive letter, and a backslash is an escape.',
  relative: 'Without a leading slash, a path starts at the working folder, /user/spark.',
  scheme: 'Schemes are in lower case, and Hadoop reads S3 through s3a.',
  otherStore: 'The same path does exist on another filesystem.',
  letterCase: 'Upper and lower case count.',
  spelling: 'A name there is spelt almost alike.',
}

function MissCause({ miss: { path, isPattern, leftOut, reaches } }: { miss: Miss }): ReactNode {
  const name = <Name>{path}</Name>
  if (leftOut === 'filtered') return <>Your filter leaves out all that {name} names.</>
  if (leftOut === 'hidden') {
    return (
      <>
        {name} finds only hidden names. Hadoop passes over a name that starts with _ or a dot, even when you ask for it.
        Rename it, or for a folder add /* to the path.
      </>
    )
  }
  return (
    <>
      {isPattern ? 'Nothing matches' : 'There is nothing at'} {name}.
      {reaches && (
        <>
          {' '}
          It leads as far as <Name>{reaches}</Name>.
        </>
      )}
    </>
  )
}

function Cause({ diagnosis: { problem, misses } }: { diagnosis: Diagnosis }): ReactNode {
  switch (problem.kind) {
    case 'missingInput': {
      const more = problem.inputs.length - misses.length
      return (
        <>
          {misses.map((miss) => (
            <span key={miss.index}>
              <MissCause miss={miss} />{' '}
            </span>
          ))}
          {more > 0 && `${plural(more, 'more path finds', 'more paths find')} nothing.`}
        </>
      )
    }
    case 'subfolder':
      return (
        <>
          <Name>{problem.path}</Name> is a folder inside an input folder, and{' '}
          {problem.isNewApi
            ? 'newAPIHadoopFile takes it for a file. On a local disk it has a size but no blocks, so Hadoop cannot split it.'
            : 'textFile goes only one level down.'}
        </>
      )
    case 'emptyPath':
      return 'A path is empty. A comma at either end, or two in a row, makes an empty one.'
    case 'badUri':
      return (
        <>
          Hadoop takes whatever stands before a colon for a scheme, and <Name>{problem.text}</Name> is then no valid
          URI.
        </>
      )
    case 'colonInName':
      return (
        <>
          Hadoop takes the name <Name>{problem.name}</Name> for a URI, because of its colon. That stops any path that
          names it and any glob in its folder.
        </>
      )
    case 'badGlob':
      return (
        <>
          <Name>{problem.glob}</Name> is not a valid glob. Brackets and braces must be closed, and a backslash escapes
          what follows it.
        </>
      )
    case 'badDefaultFs':
      return (
        <>
          <code>fs.defaultFS</code> must be a URI with a scheme and no spaces, such as <code>hdfs://namenode:8020</code>
          .
        </>
      )
    case 'unknownScheme':
      return (
        <>
          No class serves the scheme <Name>{problem.scheme}</Name>. It needs a connector’s jar, or{' '}
          <Name>{implSetting(problem.scheme).key}</Name>.
        </>
      )
    case 'missingClass':
      return (
        <>
          The scheme <Name>{problem.scheme}</Name> is to be served by <Name>{problem.className}</Name>, which is in none
          of Spark’s own jars.
        </>
      )
    case 'noHost':
      if (problem.authority)
        return (
          <>
            <Name>{problem.authority}</Name> is not a valid host and port. A host name has only letters, digits, dots
            and hyphens.
          </>
        )
      return (
        <>
          The URI names no host, and <code>fs.defaultFS</code> lends its own only to paths of the same scheme.
        </>
      )
    case 'wrongFs':
      if (problem.scheme.toLowerCase() === 'file')
        return (
          <>
            The local filesystem takes no host, and this path names the host <Name>{problem.authority ?? ''}</Name>.
          </>
        )
      return (
        <>
          <Name>{implSetting(problem.scheme).key}</Name> picks a local filesystem, which refuses every scheme but{' '}
          <code>file</code>.
        </>
      )
  }
}

function labelOf(fix: Fix): ReactNode {
  if (fix.kind === 'clearFilter') return 'Clear the filter'
  if (fix.kind === 'path') {
    if (fix.slip === 'emptyPath') return 'Remove the empty path'
    return fix.slip === 'dropMissing' ? (
      'Read only the paths that exist'
    ) : (
      <>
        Read <Name>{fix.shown}</Name>
      </>
    )
  }
  if (fix.key === RECURSIVE.key) return 'Read subfolders too'
  if (fix.key === IGNORE_SUBFOLDERS.key) return 'Skip subfolders'
  if (fix.value === undefined)
    return (
      <>
        Unset <Name>{fix.key}</Name>
      </>
    )
  return (
    <>
      Set <code>{DEFAULT_FS.key}</code> to <Name>{fix.value}</Name>
    </>
  )
}

function applyFix(fix: Fix): void {
  if (fix.kind === 'clearFilter') setFilter(undefined)
  else if (fix.kind === 'path') setRead({ path: fix.path })
  else if (fix.key === RECURSIVE.key) updateSetup(recursively)
  else setSetting(settingFor(fix.key) ?? { ...implSetting(''), key: fix.key }, fix.value)
}

/** Under Spark's own message: the cause in plain words, and the fixes that were seen to work. */
export function PathProblem({ failure }: { failure: Failure }): ReactNode {
  const diagnosis = useQuery('paths.diagnosis', failure.reason ? null : undefined).answer
  const isOnPaths = useView((view) => view.tab === 'paths')
  if (!diagnosis) return null
  const [first] = diagnosis.fixes
  return (
    <>
      <p>
        <Cause diagnosis={diagnosis} /> {first?.kind === 'path' && SLIPS[first.slip]}
      </p>
      <div className="row path-fixes">
        {diagnosis.fixes.map((fix, index) => (
          <button
            key={index}
            type="button"
            className={`button ${index === 0 ? 'primary' : ''}`}
            onClick={() => applyFix(fix)}
          >
            <span>{labelOf(fix)}</span>
          </button>
        ))}
        {!isOnPaths && <LinkButton onClick={() => showTab('paths')}>See what Spark found</LinkButton>}
      </div>
    </>
  )
}
