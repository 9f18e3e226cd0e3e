import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Diagnosis, Miss } from '../../core/explain/paths/diagnose'
import type { Slip } from '../../core/explain/paths/repairs'
import { implSetting } from '../../core/fs/scheme-settings'
import { mistakeText, slipsOf } from './mistakes'
import { Name } from './Name'

function MissCause({ miss }: { miss: Miss }): ReactNode {
  const path = <Name>{miss.path}</Name>
  switch (miss.cause) {
    case 'filtered':
      return <Trans>Your filter leaves out every file that {path} matches.</Trans>
    case 'hiddenFolder':
      return <Trans>{path} does exist, but Hadoop skips a folder whose name starts with _ or a dot.</Trans>
    case 'hiddenFile':
      return (
        <Trans>
          {path} matches only hidden files. Hadoop skips a file whose name starts with _ or a dot, even when you ask for
          it, so it can be read only under another name.
        </Trans>
      )
    case 'absent':
      return miss.isPattern ? <Trans>Nothing matches {path}.</Trans> : <Trans>There is nothing at {path}.</Trans>
    case 'unknownStore': {
      const store = <Name>{miss.store}</Name>
      return (
        <Trans>
          If {store} is misspelt, Spark fails as it tries to connect. If it is right, paste a listing of its files.
        </Trans>
      )
    }
    case 'throughFile': {
      const file = <Name>{miss.reaches}</Name>
      return <Trans>{file} leads to a file, but the path goes on as if that were a folder.</Trans>
    }
    case 'noMatch': {
      const folder = <Name>{miss.reaches}</Name>
      const rest = <Name>{miss.path.slice(miss.reaches.length)}</Name>
      return (
        <Trans>
          {folder} exists, but nothing in it matches {rest}.
        </Trans>
      )
    }
  }
}

function Cause({ diagnosis: { problem, misses } }: { diagnosis: Diagnosis }): ReactNode {
  switch (problem.kind) {
    case 'missingInput': {
      const morePaths = problem.inputs.length - misses.length
      return (
        <>
          {misses.map((miss) => (
            <span key={miss.index}>
              <MissCause miss={miss} />{' '}
            </span>
          ))}
          {morePaths > 0 &&
            plural(morePaths, { one: '# more path finds nothing.', other: '# more paths find nothing.' })}
        </>
      )
    }
    case 'subfolder': {
      const path = <Name>{problem.path}</Name>
      return problem.isNewApi ? (
        <Trans>
          {path} is a folder inside an input folder, and newAPIHadoopFile treats it as a file. On a local disk it has a
          size but no blocks, so Hadoop cannot split it.
        </Trans>
      ) : (
        <Trans>{path} is a folder inside an input folder, and textFile goes only one level down.</Trans>
      )
    }
    case 'emptyPath':
      return <Trans>A path is empty. A comma at either end, or two in a row, makes an empty one.</Trans>
    case 'badUri': {
      const text = <Name>{problem.text}</Name>
      return <Trans>Hadoop reads the text before a colon as a scheme, and {text} is then not a valid URI.</Trans>
    }
    case 'colonInName': {
      const name = <Name>{problem.name}</Name>
      return (
        <Trans>
          Hadoop reads the name {name} as a URI, because of its colon. Any path that names it fails, and so does any
          glob in its folder.
        </Trans>
      )
    }
    case 'badGlob': {
      const glob = <Name>{problem.glob}</Name>
      return (
        <Trans>
          {glob} is not a valid glob. Brackets and braces must be closed, and a backslash escapes what follows it.
        </Trans>
      )
    }
    case 'badDefaultFs':
      return (
        <Trans>
          <code>fs.defaultFS</code> must be a URI with a scheme and no spaces, such as <code>hdfs://namenode:8020</code>
          .
        </Trans>
      )
    case 'unknownScheme': {
      const scheme = <Name>{problem.scheme}</Name>
      const setting = <Name>{implSetting(problem.scheme).key}</Name>
      return (
        <Trans>
          Hadoop has no filesystem class for the scheme {scheme}. Add a connector’s jar, or name a class in {setting}.
        </Trans>
      )
    }
    case 'missingClass': {
      const scheme = <Name>{problem.scheme}</Name>
      const className = <Name>{problem.className}</Name>
      return (
        <Trans>
          The scheme {scheme} needs the class {className}, which is in none of Spark’s own jars.
        </Trans>
      )
    }
    case 'notLocalFileSystem': {
      const className = <Name>{problem.className}</Name>
      return (
        <Trans>
          This reader needs Hadoop’s <code>LocalFileSystem</code> whatever the path, but <code>fs.file.impl</code> is{' '}
          {className}.
        </Trans>
      )
    }
    case 'noHost': {
      if (!problem.authority)
        return (
          <Trans>
            The URI names no host, and the host of <code>fs.defaultFS</code> is used only for paths of the same scheme.
          </Trans>
        )
      const authority = <Name>{problem.authority}</Name>
      return (
        <Trans>{authority} is not a valid host and port. A host name has only letters, digits, dots and hyphens.</Trans>
      )
    }
    case 'wrongFs': {
      const host = <Name>{problem.authority ?? ''}</Name>
      const setting = <Name>{implSetting(problem.scheme).key}</Name>
      return problem.scheme.toLowerCase() === 'file' ? (
        <Trans>The local filesystem takes no host, and this path names the host {host}.</Trans>
      ) : (
        <Trans>
          {setting} picks a local filesystem, which refuses every scheme but <code>file</code>.
        </Trans>
      )
    }
  }
}

/** Hadoop trips over a colon or a scheme in these, but only because the path has gone wrong before it. */
const isSymptom = ({ kind }: Diagnosis['problem'], slips: Slip[]): boolean =>
  ['colonInName', 'badUri', 'unknownScheme'].includes(kind) &&
  (slips.includes('separator') || slips.includes('address'))

/** Why resolving or listing the path failed, in plain words. */
export function PathCause({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const { problem, fixes, isPartial } = diagnosis
  const slips = slipsOf(fixes[0])
  // The cause of a bad glob says so already.
  const mistakes = slips.filter((slip) => slip !== 'unclosed' || problem.kind !== 'badGlob').map(mistakeText)
  return (
    <p>
      {!isSymptom(problem, slips) && <Cause diagnosis={diagnosis} />} {mistakes.join(' ')}{' '}
      {isPartial && t`Once the files are found, the call will fail for another reason, which is then explained here.`}
      {fixes.length === 0 && t`Splitscope found no file that this call can read. Drop a file, or type or generate one.`}
    </p>
  )
}
