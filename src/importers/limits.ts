export const IMPORT_LIMITS = {
  bytes: { name: 'listingBytes', max: 2 ** 31 },
  line: { name: 'listingLine', max: 4 * 2 ** 20 },
  blocks: { name: 'listingBlocks', max: 10_000_000 },
  folders: { name: 'listingFolders', max: 2_000_000 },
  configuration: { name: 'configuration', max: 4 * 2 ** 20 },
} as const
