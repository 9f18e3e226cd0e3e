import type { ReactNode } from 'react'
import { formatCount, formatSize, plural } from '../../core/model/sizes'
import { SKIP_WORDS } from '../../importers/notes'
import type { ListingPreview as Preview } from '../../worker/queries/imports'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'
import type { BlockSizeChoice } from './block-size-choice'

function SkippedLines({ preview: { skipped, skippedCount, lossCount } }: { preview: Preview }): ReactNode {
  return (
    <Finding
      tone={lossCount > 0 ? 'danger' : 'info'}
      title={`${plural(skippedCount, 'line needs', 'lines need')} a look.`}
    >
      <ul className="import-lines small" aria-label="Lines that were not imported" tabIndex={0}>
        {skipped.map(({ lineNumber, reason, text }, index) => (
          <li key={index}>
            Line {lineNumber} {SKIP_WORDS[reason]}:<bdi className="mono muted">{visible(text)}</bdi>
          </li>
        ))}
        {skippedCount > skipped.length && <li>And {formatCount(skippedCount - skipped.length)} more.</li>}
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

export function ListingPreview({ preview, choice, keeps, onKeep }: ListingPreviewProps): ReactNode {
  const { format, fileCount, totalSize, sample, landings, notes, defaultBlockCount, replicatedCount } = preview
  const [{ to: root }] = landings
  const replacedCount = landings.reduce((sum, landing) => sum + landing.replacedCount, 0)
  const moved = landings.find(({ from, to }) => from !== to)
  return (
    <section className="stack" aria-label="Preview">
      <p className="import-summary">
        <span className="badge mono">{format}</span>{' '}
        <b>
          {plural(fileCount, 'file')}, {formatSize(totalSize)}
        </b>{' '}
        in <code>{visible(root)}</code>
        {landings.length > 1 && ` and ${plural(landings.length - 1, 'other store')}`}
        {replicatedCount > 0 && ', with their blocks and replicas'}
      </p>
      <table className="table import-sample" aria-label="The first files">
        <tbody>
          {sample.map(({ path, size, isRounded }) => (
            <tr key={path}>
              <td className="mono" title={visible(path)}>
                <bdi>{visible(path.startsWith(`${root}/`) ? path.slice(root.length + 1) : path)}</bdi>
              </td>
              <td className="number" title={plural(size, 'byte')}>
                {isRounded && 'about '}
                {formatSize(size)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {fileCount > sample.length && <p className="small muted">and {formatCount(fileCount - sample.length)} more</p>}
      <ul className="findings stack">
        {preview.skippedCount > 0 && <SkippedLines preview={preview} />}
        {notes.map((note) => (
          <Finding key={note} tone="warning" title="">
            {visible(note)}
          </Finding>
        ))}
        {replacedCount > 0 && (
          <Finding tone="warning" title={`It replaces ${plural(replacedCount, 'file')} of an earlier listing.`} />
        )}
        {moved && (
          <Finding title="It is kept apart from your own files.">
            <code>{visible(moved.from)}</code> goes to <code>{visible(moved.to)}</code>.
          </Finding>
        )}
        {choice && defaultBlockCount > 0 && (
          <Finding title="The listing gives no block size.">
            The default of <code>{choice.row.key}</code> is {formatSize(choice.row.byDefault)}.
            {choice.text !== undefined && (
              <label className="check">
                <input type="checkbox" checked={keeps} onChange={({ target }) => onKeep(target.checked)} />
                <span>
                  Keep the present value, <code>{visible(choice.text)}</code>, instead
                </span>
              </label>
            )}
          </Finding>
        )}
      </ul>
    </section>
  )
}
