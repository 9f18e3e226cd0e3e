import { newId } from './records'

/** Pieces that no file names, but that an open tab still needs. */
export interface Claim {
  id: string
  pieces: string[]
  /** The size of the deleted files whose undo needs them. Absent for a copy in progress, whose pieces are never deleted to make room. */
  undoBytes?: number
}

const PREFIX = 'splitscope claim '

/**
 * A claim is the name of a Web Lock, so every tab can read it, and it ends with its tab. Pages from plain http have
 * no locks, and know only their own claims.
 */
export class Claims {
  private readonly tab = `${PREFIX}${newId()} `
  private readonly own = new Set<Claim>()

  /** Gives the function that ends the claim. */
  async take(pieces: string[], undoBytes?: number): Promise<() => void> {
    const claim: Claim = { id: newId(), pieces, undoBytes }
    const unlock = await new Promise<(() => void) | undefined>((granted, refused) => {
      if (!navigator.locks || pieces.length === 0) return granted(undefined)
      navigator.locks.request(this.tab + JSON.stringify(claim), () => new Promise<void>(granted)).catch(refused)
    })
    this.own.add(claim)
    return () => {
      this.own.delete(claim)
      unlock?.()
    }
  }

  async all(): Promise<Claim[]> {
    const { held = [] } = (await navigator.locks?.query()) ?? {}
    // A lock is listed for a moment after its release, so this tab's claims are not read from there.
    const others = held.flatMap(({ name = '' }) =>
      name.startsWith(PREFIX) && !name.startsWith(this.tab) ? (JSON.parse(name.slice(name.indexOf('{'))) as Claim) : [],
    )
    return [...this.own, ...others]
  }
}

export const piecesIn = (claims: Claim[]): Set<string> => new Set(claims.flatMap(({ pieces }) => pieces))
