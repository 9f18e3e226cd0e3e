/** A part of the app's code could not be fetched. `failureOf` knows it by its name, and the page words it. */
export class LoadError extends Error {
  override name = 'LoadError'
}
