import type { ReactNode } from 'react'
import { disableCacheSetting, implSetting } from '../../core/fs/scheme-settings'
import { Conf } from '../../core/model/settings/conf'
import { AUTOMATIC_CLOSE } from '../../core/model/settings/rows/listing'
import { formatCount, plural } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import type { PathsOverview } from '../../worker/queries/paths'
import { Card } from '../shared/Card'
import { SettingCheck } from '../shared/SettingCheck'
import { visible } from '../shared/text'
import { simpleName } from './ResolveCard'
import { SettingBox } from './SettingBox'

export function CacheCard({ paths: { cache, schemes, classNames } }: { paths: PathsOverview }): ReactNode {
  const closes = useScenario(({ setup }) => new Conf(setup).get(AUTOMATIC_CLOSE))
  const { hits, misses, bypasses, instances, instanceCount } = cache
  const counts = [
    plural(hits, 'hit'),
    plural(misses, 'miss', 'misses'),
    bypasses > 0 && `${formatCount(bypasses)} uncached`,
    plural(instanceCount, 'instance'),
  ]
  return (
    <Card title="Filesystem cache" note={counts.filter(Boolean).join(', ')}>
      <table className="table cache-table" aria-label="Instances">
        <thead>
          <tr>
            <th>Scheme and authority</th>
            <th className="tree-size">Class</th>
            <th className="number">Calls</th>
            <th>At shutdown</th>
          </tr>
        </thead>
        <tbody>
          {instances.map(({ uri, className, calls, isCached }, index) => (
            <tr key={index}>
              <td className="mono">{visible(uri)}</td>
              <td className="mono tree-size" title={className}>
                {simpleName(className)}
              </td>
              <td className="number">{formatCount(calls)}</td>
              <td>{!isCached ? 'left open: not cached' : closes ? 'closed' : 'left open'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">
        {instanceCount > instances.length && `These are the first ${instances.length}. `}A model of the calls that one
        listing makes in a new application. textFile also asks for the local and the default filesystem, whatever its
        path. Tasks ask again for each split.
      </p>
      {schemes.map((scheme) => (
        <div key={scheme} className="path-controls">
          <SettingBox row={implSetting(scheme)} placeholder="Hadoop’s default" choices={classNames} />
          <SettingCheck row={disableCacheSetting(scheme)}>Disable the cache for {visible(scheme)}</SettingCheck>
        </div>
      ))}
      <SettingCheck row={AUTOMATIC_CLOSE}>
        Close cached instances at shutdown (<code>{AUTOMATIC_CLOSE.key}</code>)
      </SettingCheck>
    </Card>
  )
}
