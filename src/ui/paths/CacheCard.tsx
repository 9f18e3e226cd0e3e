import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { disableCacheSetting, implSetting } from '../../core/fs/scheme-settings'
import { Conf } from '../../core/model/settings/conf'
import { AUTOMATIC_CLOSE } from '../../core/model/settings/rows/listing'
import { formatCount } from '../../core/model/sizes'
import { useScenario } from '../../state/scenario/scenario'
import { joinItems } from '../../wording/joins'
import type { PathsOverview } from '../../worker/queries/paths'
import { Card } from '../shared/Card'
import { SettingCheck } from '../shared/SettingCheck'
import { visible } from '../shared/text'
import { simpleName } from './ResolveCard'
import { SettingBox } from './SettingBox'

function SchemeControls({ scheme, classNames }: { scheme: string; classNames: string[] }): ReactNode {
  const name = visible(scheme)
  return (
    <div className="path-controls">
      <SettingBox row={implSetting(scheme)} placeholder={t`Hadoop’s default`} choices={classNames} />
      <SettingCheck row={disableCacheSetting(scheme)}>
        <Trans>Disable the cache for {name}</Trans>
      </SettingCheck>
    </div>
  )
}

export function CacheCard({ paths: { cache, schemes, classNames } }: { paths: PathsOverview }): ReactNode {
  const closes = useScenario(({ setup }) => new Conf(setup).get(AUTOMATIC_CLOSE))
  const { hits, misses, bypasses, instances, instanceCount } = cache
  const counts = [
    plural(hits, { one: '# hit', other: '# hits' }),
    plural(misses, { one: '# miss', other: '# misses' }),
    bypasses > 0 && plural(bypasses, { one: '# uncached', other: '# uncached' }),
    plural(instanceCount, { one: '# instance', other: '# instances' }),
  ]
  const shownCount = instances.length
  const closeKey = AUTOMATIC_CLOSE.key
  return (
    <Card title={t`Filesystem cache`} note={joinItems(counts.filter((count) => count !== false))}>
      <table className="table cache-table" aria-label={t`Instances`}>
        <thead>
          <tr>
            <th>
              <Trans>Scheme and authority</Trans>
            </th>
            <th className="tree-size">
              <Trans>Class</Trans>
            </th>
            <th className="number">
              <Trans>Calls</Trans>
            </th>
            <th>
              <Trans>At shutdown</Trans>
            </th>
          </tr>
        </thead>
        <tbody>
          {instances.map(({ uri, className, calls, isCached }, index) => (
            <tr key={index}>
              <td className="mono">{visible(uri)}</td>
              <td className="mono tree-size" title={className}>
                {simpleName(className) || t`your cluster’s own`}
              </td>
              <td className="number">{formatCount(calls)}</td>
              <td>{!isCached ? t`left open: not cached` : closes ? t`closed` : t`left open`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">
        {instanceCount > shownCount && t`These are the first ${shownCount}.`}{' '}
        <Trans>
          This is a model of the calls that one listing makes in a new application. textFile also asks for the local and
          the default filesystem, whatever its path. Tasks ask again for each split.
        </Trans>
      </p>
      {schemes.map((scheme) => (
        <SchemeControls key={scheme} scheme={scheme} classNames={classNames} />
      ))}
      <SettingCheck row={AUTOMATIC_CLOSE}>
        <Trans>
          Close cached instances at shutdown (<code>{closeKey}</code>)
        </Trans>
      </SettingCheck>
    </Card>
  )
}
