import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import { useBytesView } from '../../../../state/view/bytes-view'
import type { FileFacts, Shown } from '../../../../worker/bytes/shown'
import { Segments } from '../../../shared/Segments'
import { StepButton } from '../stepper/StepButton'
import { ExpandedRecords } from './ExpandedRecords'
import { StoredBytes } from './StoredBytes'

interface ActionsProps {
  shown: Shown
  children: ReactNode
}

export function TextActions({ shown, children }: ActionsProps): ReactNode {
  return (
    <>
      {shown.file.hasBytes && <StepButton split={shown.split!.index} />}
      <ViewActions shown={shown}>{children}</ViewActions>
    </>
  )
}

/** Where to look, and how. */
export function ViewActions({ shown: { file }, children }: ActionsProps): ReactNode {
  const mode = useBytesView((view) => view.mode)
  if (!file.hasBytes) return children
  return (
    <>
      {children}
      <Segments
        label={t`Show as`}
        options={['lines', 'hex']}
        labels={file.codec ? { lines: t`Expanded`, hex: t`As stored` } : { lines: t`Lines`, hex: t`Hex` }}
        chosen={mode}
        onChoose={(chosen) => useBytesView.setState({ mode: chosen })}
      />
    </>
  )
}

function noteOn({ hasBytes, codec, origin }: FileFacts, asHex: boolean): string | undefined {
  if (!hasBytes)
    return origin === 'dropped'
      ? t`Drop this file again to see its bytes. The colours show which split each byte is in.`
      : t`Only the size of this file is known. The colours show which split each byte is in.`
  if (!codec)
    return origin === 'generated' ? t`These bytes are generated as you look, and are stored nowhere.` : undefined
  return asHex
    ? t`These are the ${codec} bytes as they are stored, before they are expanded into records. The colours show which split each byte is in.`
    : t`These are the records after ${codec} has expanded the file. Their offsets count expanded bytes, not stored ones.`
}

export function TextContent({ shown, partitionCount }: { shown: Shown; partitionCount: number }): ReactNode {
  const { file } = shown
  const asHex = useBytesView((view) => view.mode === 'hex') || !file.hasBytes
  const note = noteOn(file, asHex)
  const key = [file.index, file.path, file.size].join()
  return (
    <>
      {note && <p className="muted small">{note}</p>}
      {file.codec && !asHex ? (
        <ExpandedRecords key={key} shown={shown} />
      ) : (
        <StoredBytes key={key} shown={shown} asHex={asHex} partitionCount={partitionCount} />
      )}
    </>
  )
}
