import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import { X } from 'lucide-react'
import { useEffect, useEffectEvent, useId, useRef, useState, type ClipboardEvent, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { nameOf } from '../../core/fs/path'
import { ask } from '../../state/worker/ask'
import { answered } from '../../state/notices/notices'
import { useScenario } from '../../state/scenario/scenario'
import { showTab } from '../../state/view/view'
import { makeInput } from '../../state/workspace/actions'
import { TextSaver, type TextSaverState } from '../../state/workspace/typing'
import type { Edited, Typed } from '../../worker/files/typing'
import { IconButton } from '../shared/IconButton'
import { reveal } from '../shared/reveal'
import { visible } from '../shared/text'

const LINE_ENDS = ['LF', 'CRLF', 'CR'] as const

const dock = (): HTMLElement => document.getElementById('editor-dock')!

interface EditorProps {
  /** Absent for a new file, which the first keystroke makes. */
  path?: string
  onClose(): void
}

function Dock({ initial, onClose }: { initial?: Typed & Edited; onClose(): void }): ReactNode {
  const id = useId()
  const box = useRef<HTMLTextAreaElement>(null)
  const [typed, setTyped] = useState<Typed>({ text: initial?.text ?? '', lineEnd: initial?.lineEnd ?? 'LF' })
  const [state, setState] = useState<TextSaverState>({ path: initial?.path })
  const [saver] = useState(() => new TextSaver(initial, setState))
  const pastedLineEnd = useRef<Typed['lineEnd']>(undefined)

  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null
    showTab('splits')
    box.current!.focus({ preventScroll: true })
    reveal(dock())
    return () => opener?.focus({ preventScroll: true })
  }, [])

  const close = useEffectEvent(onClose)
  useEffect(() => void (state.isDeleted && close()), [state.isDeleted])
  useEffect(
    () => useScenario.subscribe((now, before) => now.filesRevision !== before.filesRevision && saver.follow()),
    [saver],
  )

  function change(some: Partial<Typed>): void {
    const next = { ...typed, ...some }
    setTyped(next)
    saver.write(next)
  }

  /** A text box turns every line end into LF, so text pasted into an empty one sets the switch. */
  function onPaste({ clipboardData }: ClipboardEvent): void {
    const pasted = typed.text === '' ? clipboardData.getData('text') : ''
    pastedLineEnd.current = pasted.includes('\r\n') ? 'CRLF' : pasted.includes('\r') ? 'CR' : undefined
  }

  const reason = state.error && visible(state.error)
  return (
    <section className="editor" aria-label={t`Editor`} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <div className="editor-head">
        <b className="clip" title={state.path && visible(state.path)}>
          {visible(state.path ? nameOf(state.path) : t`New file on HDFS`)}
        </b>
        <div className="row" role="radiogroup" aria-label={t`Line end`}>
          {LINE_ENDS.map((lineEnd) => (
            <label key={lineEnd} className="check small">
              <input type="radio" name={id} checked={typed.lineEnd === lineEnd} onChange={() => change({ lineEnd })} />
              {lineEnd}
            </label>
          ))}
        </div>
        <IconButton icon={X} label={t`Close the editor`} quiet onClick={onClose} />
      </div>
      <textarea
        ref={box}
        className="input mono"
        aria-label={t`Text of the file`}
        placeholder={t`Type or paste. The partitions follow each keystroke.`}
        spellCheck={false}
        autoCapitalize="off"
        wrap="off"
        value={typed.text}
        onPaste={onPaste}
        onChange={({ target }) => {
          change({ text: target.value, lineEnd: pastedLineEnd.current ?? typed.lineEnd })
          pastedLineEnd.current = undefined
        }}
      />
      {reason && (
        <p className="error-text" role="alert">
          <Trans>This text is not saved. {reason}</Trans>
        </p>
      )}
    </section>
  )
}

/** It takes room of its own above the map, so that it covers nothing. */
export function Editor({ path, onClose }: EditorProps): ReactNode {
  const [initial, setInitial] = useState<Typed & Edited>()
  const close = useEffectEvent(onClose)
  useEffect(() => {
    if (path === undefined) return
    void ask('editing.readTyped', path).then((outcome) => {
      if (!answered(outcome)) return close()
      void makeInput(path)
      setInitial(outcome.answer)
    })
  }, [path])
  return (path === undefined || initial) && createPortal(<Dock initial={initial} onClose={onClose} />, dock())
}
