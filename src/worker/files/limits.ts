/** docs/files.md lists these. */
export const FILE_LIMITS = {
  pathLength: { name: 'pathLength', max: 8000 },
  typedBytes: { name: 'typedBytes', max: 2 ** 20 },
  generatedFiles: { name: 'generatedFiles', max: 1_000_000 },
  generatedBytes: { name: 'generatedBytes', max: 2 ** 52 },
  generatedDownload: { name: 'generatedDownload', max: 2 ** 32 },
  indexBytes: { name: 'workspaceIndex', max: 500_000_000 },
} as const
