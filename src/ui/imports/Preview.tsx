import { plural, t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Severity } from '../../core/model/finding'
import type { Setup } from '../../core/model/scenario'
import { formatSize } from '../../core/model/sizes'
import type { FoundSplits } from '../../importers/find-splits'
import { settingsNotes } from '../../importers/notes'
import type { Part } from '../../importers/paste'
import { rangeText } from '../../importers/paste-notes'
import { importNoteText } from '../../wording/import-notes'
import { foundSplitsTexts } from '../../wording/logged-splits'
import { inSourceText, pasteNoteText } from '../../wording/paste-notes'
import type { PastePreview } from '../../worker/queries/imports'
import { Finding } from '../shared/Finding'
import { visible } from '../shared/text'
import type { BlockSizeChoice } from './block-size-choice'
import { IgnoredSettings, SkippedLines } from './LeftOut'
import { TakenFiles } from './TakenFiles'
import { TakenSettings } from './TakenSettings'

interface BlockSizeProps {
  choice: BlockSizeChoice
  keeps: boolean
  onKeep(keeps: boolean): void
}

interface PreviewProps {
  preview: PastePreview
  /** The settings that are in force now. */
  earlier: Setup['conf']
  blockSize?: BlockSizeProps
  /** Known beforehand only where the paste leaves the plan as it is. */
  found?: FoundSplits
}

function NoBlockSize({ choice: { row, text }, keeps, onKeep }: BlockSizeProps): ReactNode {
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

function Sentences({ texts, tone }: { texts: string[]; tone: Severity }): ReactNode {
  return texts.map((text, at) => (
    <Finding key={at} tone={tone} title="">
      {visible(text)}
    </Finding>
  ))
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="stack" role="group" aria-label={title}>
      <h3 className="eyebrow">{title}</h3>
      {children}
    </div>
  )
}

function PartTag({ part, names }: { part: Part; names: PastePreview['names'] }): ReactNode {
  const range = rangeText(part)
  const lines = part.first === part.last ? t`line ${range}` : t`lines ${range}`
  return (
    <li>
      <span className="badge mono">{part.format}</span>{' '}
      <bdi className="small muted">{visible(inSourceText(names, part.source, lines))}</bdi>
    </li>
  )
}

function TakenSplits({ preview: { splits, splitCount }, found }: Pick<PreviewProps, 'preview' | 'found'>): ReactNode {
  const searchedCount = splits.length
  const texts = found
    ? foundSplitsTexts(found)
    : [t`Importing selects the first partition that matches the log, or says that none does.`]
  return (
    <ul className="findings stack">
      <Finding
        tone={found?.unmatched ? 'warning' : 'info'}
        title={plural(splitCount, { one: 'The log names # split.', other: 'The log names # splits.' })}
      >
        {splitCount > searchedCount && plural(searchedCount, { other: 'Only the first # are looked for.' })}{' '}
        {visible(texts.join(' '))}
      </Finding>
    </ul>
  )
}

export function Preview({ preview, earlier, blockSize, found }: PreviewProps): ReactNode {
  const { names, parts, listing, settings, notes, splitCount, skippedCount } = preview
  const [left, assumed] = [notes.left, notes.assumed].map((each) => each.map((note) => pasteNoteText(note, names)))
  for (const note of settings ? settingsNotes(settings) : [])
    (note.code === 'nearestRelease' ? assumed : left).push(importNoteText(note))
  for (const { key, value, by } of settings?.replaced ?? [])
    left.push(t`${key} = ${value} gives way to the value from ${by}.`)
  const ignored = settings?.ignored ?? []
  return (
    <section className="import-preview" aria-label={t`Preview`}>
      <Group title={t`Taken`}>
        <ul className="import-parts">
          {parts.map((part, at) => (
            <PartTag key={at} part={part} names={names} />
          ))}
        </ul>
        {listing && <TakenFiles listing={listing} />}
        {settings && <TakenSettings settings={settings} earlier={earlier} />}
        {splitCount > 0 && <TakenSplits preview={preview} found={found} />}
      </Group>
      <div className="stack import-open">
        {skippedCount + left.length + ignored.length > 0 && (
          <Group title={t`Left out`}>
            <ul className="findings stack">
              {skippedCount > 0 && <SkippedLines preview={preview} />}
              <Sentences texts={left} tone="warning" />
              {ignored.length > 0 && <IgnoredSettings keys={ignored} />}
            </ul>
          </Group>
        )}
        {(assumed.length > 0 || blockSize) && (
          <Group title={t`Assumed`}>
            <ul className="findings stack">
              <Sentences texts={assumed} tone="info" />
              {blockSize && <NoBlockSize {...blockSize} />}
            </ul>
          </Group>
        )}
      </div>
    </section>
  )
}
