import { useState } from 'react'

/** `worked` is absent until this very text has been tried. */
export function useCopy(text: string): [worked: boolean | undefined, copy: () => Promise<boolean>] {
  const [last, setLast] = useState<{ text: string; worked: boolean }>()

  async function copy(): Promise<boolean> {
    let worked = true
    try {
      await navigator.clipboard.writeText(text)
    } catch {
      // Browsers deny the clipboard to a page that is not on HTTPS.
      worked = false
    }
    setLast({ text, worked })
    return worked
  }

  return [last?.text === text ? last.worked : undefined, copy]
}
