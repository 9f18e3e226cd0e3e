// Drop libraries leave out Thumbs.db, which Spark reads, and say nothing of an empty folder.
import { t } from '@lingui/core/macro'
import type { DroppedItem } from '../../worker/files/drops'

type Files = DroppedItem['files']

const itemOf = (file: File): DroppedItem => ({ name: file.name, files: [{ path: '', file }] })

async function filesUnder(entry: FileSystemEntry, path: string, onFile: () => void): Promise<Files> {
  const { fullPath } = entry
  const unreadable = ({ message }: DOMException): Error => new Error(t`${fullPath} cannot be read. ${message}`)
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, (error) => reject(unreadable(error))),
    )
    onFile()
    return [{ path, file }]
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader()
  const found: Files[] = []
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, (error) => reject(unreadable(error))),
    )
    if (batch.length === 0) return found.flat()
    for (const files of await Promise.all(batch.map((child) => filesUnder(child, `${path}/${child.name}`, onFile)))) {
      found.push(files)
    }
  }
}

/** Call it within the drop event, after which the browser empties the transfer. `onFile` hears of each file in a folder. */
export function itemsOfDrop(transfer: DataTransfer, onFile: () => void): Promise<DroppedItem[]> {
  const items = Array.from(transfer.items ?? []).filter(({ kind }) => kind === 'file')
  const entries = items.map((item) => item.webkitGetAsEntry?.())
  if (!entries.some((entry) => entry?.isDirectory)) return Promise.resolve(Array.from(transfer.files, itemOf))
  return Promise.all(
    entries.map(async (entry, index) =>
      entry?.isDirectory
        ? { name: entry.name, files: await filesUnder(entry, '', onFile) }
        : itemOf(items[index].getAsFile()!),
    ),
  )
}

export function itemsOfChoice(chosen: File[]): DroppedItem[] {
  const [name] = chosen[0]?.webkitRelativePath.split('/') ?? []
  if (!name) return chosen.map(itemOf)
  return [{ name, files: chosen.map((file) => ({ path: file.webkitRelativePath.slice(name.length), file })) }]
}
