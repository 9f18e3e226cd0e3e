/** The words by which Spark and Hadoop hide a setting's value, and their kin. */
const SECRET_NAME = /secret|pass(w|phrase|\b)|pwd|token|key|credential|oauth|private|\bsas\b|\bsig(nature)?\b/i

export const hasSecretName = (key: string): boolean => SECRET_NAME.test(key)

/** A password before a host, a query in a URL, or a part such as `;token=…`. */
export function holdsCredentials(value: string): boolean {
  // Where the text is cut off before its @, the password stands in the place of a port.
  if (/:\/\/[^:@/[]*:(?!\d*(\/|\s*$)|\$\{)/.test(value)) return true
  if (/:\/\/[^:@]*:[^@]*@|:\/.*\?|https?:\/\/[^/]*@/s.test(value)) return true
  return Array.from(value.matchAll(/([\w.-]{1,100})=/g)).some(([, name]) => hasSecretName(name))
}
