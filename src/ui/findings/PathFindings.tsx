import type { ReactNode } from 'react'
import type { Tally } from '../../core/explain/paths/summary'
import { nameOf } from '../../core/fs/path'
import { recursively } from '../../core/readers/traits'
import { IGNORE_MISSING_FILES } from '../../core/model/settings/rows/listing'
import { plural } from '../../core/model/sizes'
import { setSetting, updateSetup } from '../../state/scenario/scenario'
import { useQuery } from '../../state/queries/use-query'
import { showTab } from '../../state/view/view'
import type { Overview } from '../../worker/queries/plan'
import { Finding } from '../shared/Finding'
import { ChecksumFinding } from './ChecksumFinding'
import { setFilter } from '../paths/filter'
import { Name } from '../paths/Name'
import '../paths/paths.css'

const SHOW = { label: 'Show the listing', run: () => showTab('paths') }
const RECURSE = { label: 'Read subfolders too', run: () => updateSetup(recursively) }

function Example({ of: { count, example } }: { of: Tally }): ReactNode {
  return (
    <>
      <Name>{example}</Name>
      {count > 1 && ' is one'}.
    </>
  )
}

export function PathFindings({ overview: { setup } }: { overview: Overview }): ReactNode {
  const { answer } = useQuery('paths.findings', null, { priority: 'rest' })
  const { repeated, hidden, filtered, skipped, folderAsFile, colonKept } = answer?.tallies ?? {}
  return (
    <>
      <ChecksumFinding setup={setup} />
      {answer?.ignoredMiss !== undefined && (
        <Finding
          tone="danger"
          title="Nothing is read."
          actions={[{ label: 'Fail instead', run: () => setSetting(IGNORE_MISSING_FILES, undefined) }]}
        >
          <Name>{answer.ignoredMiss}</Name> finds nothing, and <code>ignoreMissingFiles</code> then drops every input
          path, even those that exist.
        </Finding>
      )}
      {repeated && (
        <Finding
          tone="warning"
          title={`${plural(repeated.count, 'file is', 'files are')} read more than once.`}
          actions={[SHOW]}
        >
          Hadoop keeps a file for each path that reaches it, so its records repeat: <Example of={repeated} />
        </Finding>
      )}
      {folderAsFile && (
        <Finding
          tone="warning"
          title={`${plural(folderAsFile.count, 'subfolder is', 'subfolders are')} not read.`}
          actions={[RECURSE, SHOW]}
        >
          This reader takes a subfolder for an empty file, which is dropped or fails its task:{' '}
          <Example of={folderAsFile} />
        </Finding>
      )}
      {skipped && setup.read.api !== 'dataFrame' && (
        <Finding
          tone="warning"
          title={`${plural(skipped.count, 'subfolder is', 'subfolders are')} skipped.`}
          actions={[RECURSE, SHOW]}
        >
          Spark gives no warning: <Example of={skipped} />
        </Finding>
      )}
      {colonKept && (
        <Finding tone="warning" title={`${plural(colonKept.count, 'name has', 'names have')} a colon.`}>
          Object stores allow that, but HDFS does not, and Hadoop’s local filesystem fails on opening such a file:{' '}
          <Example of={colonKept} />
        </Finding>
      )}
      {filtered && (
        <Finding
          title={`Your filter leaves out ${plural(filtered.count, 'file')}.`}
          actions={[SHOW, { label: 'Clear the filter', run: () => setFilter(undefined) }]}
        />
      )}
      {hidden && (
        <Finding title={`${plural(hidden.count, 'hidden name is', 'hidden names are')} skipped.`} actions={[SHOW]}>
          Spark takes no data from a name such as <Name>{nameOf(hidden.example)}</Name>.
        </Finding>
      )}
    </>
  )
}
