const [SELF, NONE] = ["'self'", "'none'"]

const DIRECTIVES = [
  ['default-src', NONE],
  ['script-src', SELF],
  // In a sandboxed frame a worker starts from a Blob, and inherits this policy.
  ['worker-src', SELF, 'blob:'],
  ['style-src', SELF],
  ['font-src', SELF],
  ['img-src', SELF],
  ['manifest-src', SELF],
  ['base-uri', NONE],
  ['form-action', NONE],
]

/** The page's Content-Security-Policy. It may load its own files, and can neither send anything nor compile WebAssembly. */
export const CONTENT_SECURITY_POLICY = DIRECTIVES.map((directive) => directive.join(' ')).join('; ')
