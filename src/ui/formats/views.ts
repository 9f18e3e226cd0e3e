import { useEffect, useState } from 'react'
import type { FormatName } from '../../core/formats/table'
import type { FormatView } from './format-view'
import { textView } from './text/view'
import { UNLOADED } from './unloaded'
import { wholeFileView } from './whole-file/view'

/** A function loads a view that the first picture has no need of. The view then takes its place. */
const VIEWS: { [Name in FormatName]: FormatView<Name> | (() => Promise<FormatView<Name>>) } = {
  text: textView,
  wholeFile: wholeFileView,
  rowLines: async () => (await import('./rows/views')).rowLinesView,
  multiLine: async () => (await import('./rows/views')).multiLineView,
  parquet: async () => (await import('./columnar/view')).parquetView,
  orc: async () => (await import('./columnar/view')).orcView,
}

/** Give a view only the answer that named its format. Until an answer has, the headings are those of text. */
export function formatViewOf(name: FormatName = 'text'): FormatView {
  const view = VIEWS[name]
  return typeof view === 'function' ? UNLOADED : view
}

/** The same, and it renders again once the view has loaded. A failure to load goes to the nearest `Boundary`. */
export function useFormatView(name: FormatName = 'text'): FormatView {
  const [, setLoaded] = useState<FormatView>()
  const view = VIEWS[name]
  useEffect(() => {
    if (typeof view !== 'function') return
    view().then(
      (loaded) => {
        Object.assign(VIEWS, { [name]: loaded })
        setLoaded(loaded)
      },
      (error: unknown) =>
        setLoaded(() => {
          throw error
        }),
    )
  }, [name, view])
  return formatViewOf(name)
}
