const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\0': '\\0' }

/** Shows the characters that would otherwise hide, or turn the text around them. Use it on all of the user's text. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\u200b\u200e\u200f\u061c\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/gu, (character) => {
    const code = character.charCodeAt(0)
    // Unicode has pictures for these, but few fonts do.
    if (code < 0x80) return NAMED[character] ?? `\\x${hex(code)}`
    return `‹U+${code.toString(16).toUpperCase().padStart(4, '0')}›`
  })
}

export function hex(byte: number): string {
  return byte.toString(16).padStart(2, '0')
}
