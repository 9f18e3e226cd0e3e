import { expect, test } from 'vitest'
import { fileRowsOf } from './file-rows'

const sourcesOf = (rows) => rows.map(({ sources }) => sources.map(({ from }) => from))

function byCountry(taskCount, fileCount, folderCount = 7) {
  const links = Array.from({ length: taskCount }, (_, from) => ({ from, to: 0, bytes: 70 }))
  return fileRowsOf({ files: [{ folder: 'country=*', folderCount, fileCount, bytes: 70 * taskCount }], links })
}

test('tasks that hold every value write to every folder, and hashed tasks to one each', () => {
  expect(sourcesOf(byCountry(4, 28))).toEqual(Array(7).fill([0, 1, 2, 3]))
  expect(sourcesOf(byCountry(7, 7))).toEqual([[0], [1], [2], [3], [4], [5], [6]])
})

test('the rows hold all of the files and bytes, and every folder has a task', () => {
  for (let tasks = 1; tasks <= 12; tasks++) {
    for (let files = Math.max(tasks, 7); files <= tasks * 7; files++) {
      const rows = byCountry(tasks, files)
      expect(rows.reduce((total, row) => total + row.fileCount, 0)).toBe(files)
      expect(rows.reduce((total, row) => total + row.bytes, 0)).toBeCloseTo(70 * tasks)
      expect(sourcesOf(rows)).not.toContainEqual([])
    }
  }
})

test('too many values stay one row', () => {
  expect(byCountry(4, 4000, 1000)).toMatchObject([{ folderCount: 1000, fileCount: 4000 }])
})

test('the files of one folder share a row', () => {
  const files = ['d=1', 'd=1', 'd=2'].map((folder, task) => ({
    folder,
    folderCount: 1,
    fileCount: 1,
    task,
    rows: 5,
    bytes: 9,
  }))
  const rows = fileRowsOf({ files, links: files.map((_, nth) => ({ from: nth, to: nth, bytes: 9 })) })
  expect(rows).toMatchObject([
    { folder: 'd=1', fileCount: 2, rows: 10, task: undefined },
    { folder: 'd=2', fileCount: 1, task: 2 },
  ])
})
