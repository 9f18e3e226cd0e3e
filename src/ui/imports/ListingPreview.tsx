import { plural, t } from '@lingui/core/macro'
import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { formatSize } from '../../core/model/sizes'
import type { Destination } from '../../importers/destination'
import { importNoteText, moreSkippedText, skippedLineText } from '../../wording/import-notes'
import type { ListingPreview as Preview } from '../../worker/queries/imports'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'
import type { BlockSizeChoice } from './block-size-choice'

function SkippedLines({ preview: { skipped, skippedCount, lossCount } }: { preview: Preview }): ReactNode {
  return (
    <Finding
      tone={lossCount > 0 ? 'danger' : 'info'}
      title={plural(skippedCount, { one: '# line was skipped.', other: '# lines were skipped.' })}
    >
      <ul className="import-lines small" aria-label={t`Lines that were not imported`} tabIndex={0}>
        {skipped.map((line, index) => (
          <li key={index}>
            {skippedLineText(line)}
            <bdi className="mono muted">{visible(line.text)}</bdi>
          </li>
        ))}
        {skippedCount > skipped.length && <li>{moreSkippedText(skippedCount - skipped.length)}</li>}
      </ul>
    </Finding>
  )
}

interface ListingPreviewProps {
  preview: Preview
  choice?: BlockSizeChoice
  keeps: boolean
  onKeep(keeps: boolean): void
}

function Summary({
  preview: { format, fileCount, totalSize, destinations, replicatedCount },
}: {
  preview: Preview
}): ReactNode {
  const [size, root, otherCount] = [formatSize(totalSize), visible(destinations[0].to), destinations.length - 1]
  return (
    <p className="import-summary">
      <span className="badge mono">{format}</span>{' '}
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
          in <code>{root}</code> and <Plural value={otherCount} one="# other store" other="# other stores" />.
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

function NoBlockSize({
  choice: { row, text },
  keeps,
  onKeep,
}: Required<Omit<ListingPreviewProps, 'preview'>>): ReactNode {
  const [key, size, value] = [row.key, formatSize(row.byDefault), visible(text ?? '')]
  return (
    <Finding title={t`The listing gives no block size.`}>
      <Trans>
        The default of <code>{key}</code> is {size}.
      </Trans>
      {text !== undefined && (
        <label className="check">
          <input type="checkbox" checked={keeps} onChange={({ target }) => onKeep(target.checked)} />
          <span>
            <Trans>
              Keep the present value, <code>{value}</code>, instead
            </Trans>
          </span>
        </label>
      )}
    </Finding>
  )
}

const sizeText = (size: string, isRounded: boolean): string => (isRounded ? t`about ${size}` : size)

export function ListingPreview({ preview, choice, keeps, onKeep }: ListingPreviewProps): ReactNode {
  const { fileCount, sample, destinations, notes, defaultBlockCount } = preview
  const [{ to: root }] = destinations
  const replacedCount = destinations.reduce((sum, destination) => sum + destination.replacedCount, 0)
  const moreCount = fileCount - sample.length
  const moved = destinations.find(({ from, to }) => from !== to)
  return (
    <section className="stack" aria-label={t`Preview`}>
      <Summary preview={preview} />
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
      <ul className="findings stack">
        {preview.skippedCount > 0 && <SkippedLines preview={preview} />}
        {notes.map(importNoteText).map((note) => (
          <Finding key={note} tone="warning" title="">
            {visible(note)}
          </Finding>
        ))}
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
        {choice && defaultBlockCount > 0 && <NoBlockSize choice={choice} keeps={keeps} onKeep={onKeep} />}
      </ul>
    </section>
  )
}
