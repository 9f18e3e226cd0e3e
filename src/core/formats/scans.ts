/**
 * What has been learnt by reading files, which outlives each plan. The worker's session has one. Each format, log or
 * check declares a class for what it remembers, so nothing here lists them.
 */
export class Scans {
  private readonly stores = new Map<object, object>()

  of<Store extends object>(kind: new () => Store): Store {
    if (!this.stores.has(kind)) this.stores.set(kind, new kind())
    return this.stores.get(kind) as Store
  }
}
