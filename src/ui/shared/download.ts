import { beforeCollection } from '../../browser/room-wanted'

/** Long enough for the browser to have begun; it holds the Blob itself from then on. */
const REVOKE_AFTER_MS = 60_000
/** An object URL stops its file's storage from being freed, so it is revoked sooner when the quota is full. */
const REVOKE_FOR_ROOM_AFTER_MS = 3000

/** When each object URL was made. */
const objectUrls = new Map<string, number>()

function revoke(url: string): void {
  URL.revokeObjectURL(url)
  objectUrls.delete(url)
}

function revokeForRoom(): void {
  for (const [url, madeAt] of objectUrls) if (performance.now() - madeAt > REVOKE_FOR_ROOM_AFTER_MS) revoke(url)
}

export function download(blob: Blob, name: string): void {
  const url = URL.createObjectURL(blob)
  Object.assign(document.createElement('a'), { href: url, download: name }).click()
  objectUrls.set(url, performance.now())
  setTimeout(revoke, REVOKE_AFTER_MS, url)
  beforeCollection(revokeForRoom)
}

/** Without this type, a browser adds .txt to a name that has no ending. */
export function downloadAsIs(blob: Blob, name: string): void {
  download(blob.slice(0, blob.size, 'application/octet-stream'), name)
}
