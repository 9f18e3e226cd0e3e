import { TransNoContext, type TransProps } from '@lingui/react/server'
import type { ReactNode } from 'react'
import { i18n } from './i18n'

/** Lingui looks for tags such as <0/> in a finished sentence. A string given as a list is kept out of that search. */
export function Trans({ values = {}, ...props }: TransProps): ReactNode {
  const kept = Object.entries(values).map(([name, value]) => [name, typeof value === 'string' ? [value] : value])
  return TransNoContext({ ...props, values: Object.fromEntries(kept), render: null as never, lingui: { i18n } })
}
