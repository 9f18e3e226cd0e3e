// Drop libraries leave out Thumbs.db, which Spark reads, and say nothing of an empty folder.
import { t } from '@lingui/core/macro'
import { inTurns } from '../../core/model/in-turns'
import type { DroppedItem } from '../../worker/files/drops'

type Files = DroppedItem['files']

const itemOf = (file: File): DroppedItem => ({ name: file.name, files: [{ path: '', file }] })

/** The page cannot paint until it has taken all the files that it has asked for. */
const MAX_FILES_ASKED_FOR = 32

interface Walk {
  inTurn: ReturnType<typeof inTurns>
  signal: AbortSignal
  onFile(): void
}

async function filesUnder(entry: FileSystemEntry, path: string, walk: Walk): Promise<Files> {
  const { fullPath } = entry
  const unreadable = ({ message }: DOMException): Error => new Error(t`${fullPath} cannot be read. ${message}`)
  if (entry.isFile) {
    const file = await walk.inTurn(
      () =>
        new Promise<File>((resolve, reject) => {
          walk.signal.throwIfAborted()
          ;(entry as FileSystemFileEntry).file(resolve, (error) => reject(unreadable(error)))
        }),
    )
    walk.signal.throwIfAborted()
    walk.onFile()
    return [{ path, file }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const found: Files[] = []
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, (error) => reject(unreadable(error))),
    )
    if (batch.length === 0) return found.flat()
    for (const files of await Promise.all(batch.map((child) => filesUnder(child, `${path}/${child.name}`, walk)))) {
      found.push(files)
    }
  }
}

/**
 * Call it within the drop event, after which the browser empties the transfer. Where there are folders, `onFound` hears how
 * many files they have given so far, starting with 0.
 */
export function itemsOfDrop(
  transfer: DataTransfer,
  signal: AbortSignal,
  onFound: (count: number) => void,
): Promise<DroppedItem[]> {
  const items = Array.from(transfer.items ?? []).filter(({ kind }) => kind === 'file')
  const entries = items.map((item) => item.webkitGetAsEntry?.())
  if (!entries.some((entry) => entry?.isDirectory)) return Promise.resolve(Array.from(transfer.files, itemOf))
  let count = 0
  onFound(count)
  const walk = { inTurn: inTurns(MAX_FILES_ASKED_FOR), signal, onFile: () => onFound(++count) }
  return Promise.all(
    entries.map(async (entry, index) =>
      entry?.isDirectory
        ? { name: entry.name, files: await filesUnder(entry, '', walk) }
        : itemOf(items[index].getAsFile()!),
    ),
  )
}

export function itemsOfChoice(chosen: File[]): DroppedItem[] {
  const [name] = chosen[0]?.webkitRelativePath.split('/') ?? []
  if (!name) return chosen.map(itemOf)
  return [{ name, files: chosen.map((file) => ({ path: file.webkitRelativePath.slice(name.length), file })) }]
}
