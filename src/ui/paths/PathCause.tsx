import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Diagnosis, Fix, Miss } from '../../core/explain/paths/diagnose'
import { implSetting } from '../../core/fs/scheme-settings'
import { Name } from './Name'

/** Why the suggested path differs from the typed one. */
function mistakeText(fix: Fix | undefined): string | undefined {
  if (fix?.kind !== 'path') return undefined
  const sentences: Partial<Record<typeof fix.slip, string>> = {
    spaces: t`Hadoop keeps a space beside a path or a comma as part of the name.`,
    quotes: t`The quotation marks have become part of the path.`,
    literal: t`The name has commas or glob characters, which must be escaped.`,
    percent: t`Hadoop does not decode %20 in a path.`,
    twoSlashes: t`Hadoop reads what follows two slashes as a host name.`,
    windows: t`The files here have no drive letter, and a backslash is an escape.`,
    relative: t`Without a leading slash, a path starts at the working folder, /user/spark.`,
    scheme: t`Schemes are in lower case, and Hadoop reads S3 through s3a.`,
    otherStore: t`The same path does exist on another filesystem.`,
    letterCase: t`Paths are case-sensitive.`,
    spelling: t`A name with a similar spelling does exist.`,
  }
  return sentences[fix.slip]
}

function MissCause({ miss }: { miss: Miss }): ReactNode {
  const path = <Name>{miss.path}</Name>
  if (miss.leftOut === 'filtered') return <Trans>Your filter leaves out every file that {path} matches.</Trans>
  if (miss.leftOut === 'hidden')
    return (
      <Trans>
        {path} matches only hidden names. Hadoop skips a name that starts with _ or a dot, even when you ask for it.
        Rename it or, if it is a folder, add /* to the path.
      </Trans>
    )
  if (!miss.reaches)
    return miss.isPattern ? <Trans>Nothing matches {path}.</Trans> : <Trans>There is nothing at {path}.</Trans>
  const folder = <Name>{miss.reaches}</Name>
  const rest = <Name>{miss.path.slice(miss.reaches.length)}</Name>
  return (
    <Trans>
      {folder} exists, but nothing in it matches {rest}.
    </Trans>
  )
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

/** Why resolving or listing the path failed, in plain words. */
export function PathCause({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  return (
    <p>
      <Cause diagnosis={diagnosis} /> {mistakeText(diagnosis.fixes[0])}
    </p>
  )
}
