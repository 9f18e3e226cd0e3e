import { InputError } from './errors'

const NAMED: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\\': '\\', '"': '"', "'": "'" }

/** Reads the escapes that people write in Python, Scala and Hive: `\n`, `\u0001`, `\x01`, `\001`. */
export function unescapeText(typed: string): string {
  const text = typed.replace(
    /\\(u[\da-fA-F]{4}|x[0-7][\da-fA-F]|[01][0-7]{2}|[0-7]{1,2}|.?)/gs,
    (escape, body: string) => {
      if (Object.hasOwn(NAMED, body)) return NAMED[body]
      if (/^[0-7]/.test(body)) return String.fromCharCode(parseInt(body, 8))
      if (body.length > 2) return String.fromCharCode(parseInt(body.slice(1), 16))
      throw new InputError('incompleteEscape', { escape })
    },
  )
  if (/\p{Surrogate}/u.test(text)) throw new InputError('loneSurrogate')
  return text
}

/** The inverse, with all that is invisible spelt out. */
export function escapeText(text: string): string {
  return text.replace(/[\\\p{Cc}\p{Cf}\u2028\u2029]/gu, (character) => {
    const name = Object.keys(NAMED).find((key) => NAMED[key] === character)
    const units = character.split('').map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    return name ? `\\${name}` : units.join('')
  })
}
