import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import type { Destination } from '../../importers/destination'
import type { ListingPreview } from '../../worker/queries/imports'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'

function Summary({ listing }: { listing: ListingPreview }): ReactNode {
  const { fileCount, totalSize, destinations, replicatedCount } = listing
  const [size, root, otherCount] = [formatSize(totalSize), visible(destinations[0].to), destinations.length - 1]
  return (
    <p className="import-summary">
      {otherCount === 0 ? (
        <Trans>
          <b>
            <Plural value={fileCount} one="# file" other="# files" />, {size}
          </b>{' '}
          in <code>{root}</code>.
        </Trans>
      ) : (
        <Trans>
          <b>
            <Plural value={fileCount} one="# file" other="# files" />, {size}
          </b>{' '}
          in <code>{root}</code> and <Plural value={otherCount} one="# other folder" other="# other folders" />.
        </Trans>
      )}{' '}
      {replicatedCount > 0 && <Trans>Blocks and replicas are included.</Trans>}
    </p>
  )
}

function Moved({ destination }: { destination: Destination }): ReactNode {
  const [from, to] = [visible(destination.from), visible(destination.to)]
  return (
    <Finding title={t`The listing is kept apart from your own files.`}>
      <Trans>
        <code>{from}</code> goes to <code>{to}</code>.
      </Trans>
    </Finding>
  )
}

const sizeText = (size: string, isRounded: boolean): string => (isRounded ? t`about ${size}` : size)

export function TakenFiles({ listing }: { listing: ListingPreview }): ReactNode {
  const { fileCount, sample, destinations } = listing
  const [{ to: root }] = destinations
  const replacedCount = destinations.reduce((sum, destination) => sum + destination.replacedCount, 0)
  const moreCount = fileCount - sample.length
  const moved = destinations.find(({ from, to }) => from !== to)
  return (
    <>
      <Summary listing={listing} />
      <table className="table import-sample" aria-label={t`The first files`}>
        <tbody>
          {sample.map(({ path, size, isRounded }) => (
            <tr key={path}>
              <td className="mono" title={visible(path)}>
                <bdi>{visible(path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path)}</bdi>
              </td>
              <td className="number" title={plural(size, { one: '# byte', other: '# bytes' })}>
                {sizeText(formatSize(size), isRounded)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {moreCount > 0 && (
        <p className="small muted">
          <Plural value={moreCount} one="and # more file" other="and # more files" />
        </p>
      )}
      {(replacedCount > 0 || moved) && (
        <ul className="findings stack">
          {replacedCount > 0 && (
            <Finding
              tone="warning"
              title={plural(replacedCount, {
                one: 'It replaces # file of an earlier listing.',
                other: 'It replaces # files of an earlier listing.',
              })}
            />
          )}
          {moved && <Moved destination={moved} />}
        </ul>
      )}
    </>
  )
}
