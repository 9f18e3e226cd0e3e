// The buttons under a finding, which lead to its place or apply its remedy.
import { t } from '@lingui/core/macro'
import type { DamageOutcome } from '../../core/explain/findings/codecs'
import type { Place } from '../../core/formats/content-check'
import type { Finding, Findings } from '../../core/model/finding'
import { withOption } from '../../core/model/settings/read-options'
import { OPEN_COST } from '../../core/model/settings/rows/data-frame'
import { IGNORE_MISSING_FILES, VERIFY_CHECKSUMS } from '../../core/model/settings/rows/listing'
import { HDFS_BLOCK_SIZE, IGNORE_EMPTY_SPLITS } from '../../core/model/settings/rows/splitting'
import { settingFor } from '../../core/model/settings/table'
import { formatSize } from '../../core/model/sizes'
import { recursively, traitsOf } from '../../core/readers/traits'
import { setOption, setRead, setSetting, updateSetup } from '../../state/scenario/scenario'
import { showSpot } from '../../state/view/bytes-view'
import { showByte, showSplit } from '../../state/view/places'
import { showTab } from '../../state/view/view'
import { setFilter } from '../paths/filter'
import type { FindingAction } from '../shared/Finding'
import { revealTab } from '../shared/reveal'

type Offered = Array<FindingAction | false | undefined>

/** On a narrow screen the findings are far below the tab that they point to. */
function leadingTo(label: string, show: () => unknown): FindingAction {
  return {
    label,
    run() {
      show()
      revealTab()
    },
  }
}

export function showBytes(place: Place): FindingAction {
  return leadingTo(t`Show the bytes`, () => showSpot(place, place.isCompressed))
}

const showOnMap = (split: number): FindingAction =>
  leadingTo(t`Show`, () => showSplit(split, { zoom: true, tab: 'splits' }))
const showFile = (file: number): FindingAction => leadingTo(t`Show`, () => showByte({ file, offset: 0 }, 'bytes'))
const showFiles = (): FindingAction => leadingTo(t`Show the files`, () => showTab('paths'))
const showListing = (): FindingAction => leadingTo(t`Show the listing`, () => showTab('paths'))
const readSubfolders = (): FindingAction => ({ label: t`Read subfolders too`, run: () => updateSetup(recursively) })
const readByLines = (): FindingAction => ({ label: t`Read by lines`, run: () => setRead({ api: 'textFile' }) })
const removeOption = (name: string): FindingAction => ({ label: t`Remove it`, run: () => setOption(name, undefined) })
const removeSetting = (key: string): FindingAction => ({
  label: t`Remove it`,
  run: () => setSetting(settingFor(key)!, undefined),
})

/** One change, so that one undo takes both options back. */
function readMultiLine(escape?: string): void {
  updateSetup((setup) => withOption(escape ? withOption(setup, 'escape', escape) : setup, 'multiLine', 'true'))
}

function switchIgnoring(outcome?: DamageOutcome): FindingAction | undefined {
  if (outcome !== 'ignorable' && outcome !== 'ignored') return undefined
  const isOn = outcome === 'ignorable'
  return {
    label: isOn ? t`Set ignoreCorruptFiles` : t`Stop ignoring corrupt files`,
    run: () => updateSetup((setup) => traitsOf(setup.read).withIgnoreCorruptFiles(setup, isOn)),
  }
}

/** A finding needs no row here. */
const ACTIONS: { [Code in keyof Findings]?: (values: Findings[Code]) => Offered } = {
  giantLine: (place) => [leadingTo(t`Show`, () => showByte(place, 'splits'))],
  emptyPartitions: ({ first }) => [showOnMap(first.split)],
  emptyTasks: ({ firstSplit }) => [showOnMap(firstSplit)],
  hugeGroup: ({ split }) => [showOnMap(split)],
  skewFromLongLine: ({ split }) => [showOnMap(split)],
  skew: ({ split }) => [showOnMap(split)],
  unsplittableFile: ({ straggler }) => [straggler && showOnMap(straggler.split)],
  smallFiles: () => [showFiles(), { label: t`Try spark.read.text`, run: () => setRead({ api: 'dataFrame' }) }],

  ignoredSetting: ({ key }) => [removeSetting(key)],
  unknownSetting: ({ key }) => [removeSetting(key)],
  ignoredEmptyFiles: () => [{ label: t`Keep empty splits`, run: () => setSetting(IGNORE_EMPTY_SPLITS, false) }],
  tinyBlocks() {
    const size = formatSize(HDFS_BLOCK_SIZE.byDefault)
    return [{ label: t`Use ${size}`, run: () => setSetting(HDFS_BLOCK_SIZE, undefined) }]
  },

  fileTooLargeForRecord: () => [readByLines()],
  largeRecord: () => [readByLines()],
  unreadFiles: ({ canRecurse }) => [
    canRecurse && { label: t`Read all subfolders`, run: () => setOption('recursiveFileLookup', 'true') },
    showFiles(),
  ],
  unknownOption: ({ option }) => [removeOption(option)],
  ignoredOption: ({ option }) => [removeOption(option)],
  belowParallelism: ({ cause }) => [
    cause === 'minSplitSize' && { label: t`Set openCostInBytes to 0`, run: () => setSetting(OPEN_COST, 0) },
  ],

  checksumMismatch: ({ canSkipCheck }) => [
    canSkipCheck && { label: t`Read without the check`, run: () => setSetting(VERIFY_CHECKSUMS, false) },
  ],
  ignoredMissingPath: () => [{ label: t`Fail instead`, run: () => setSetting(IGNORE_MISSING_FILES, undefined) }],
  repeatedFiles: () => [showListing()],
  subfoldersAsFiles: () => [readSubfolders(), showListing()],
  skippedSubfolders: () => [readSubfolders(), showListing()],
  filteredFiles: () => [showListing(), { label: t`Clear the filter`, run: () => setFilter(undefined) }],
  hiddenNames: () => [showListing()],

  misnamedFile: ({ file, outcome }) => [showFile(file), switchIgnoring(outcome)],
  unreadableFile: ({ file, outcome }) => [showFile(file), switchIgnoring(outcome)],
  damagedFile: ({ file, outcome }) => [showFile(file), switchIgnoring(outcome)],

  quotedLineEnds: ({ first, escape }) => [
    { label: escape ? t`Set multiLine and escape` : t`Set multiLine`, run: () => readMultiLine(escape) },
    showBytes(first),
  ],
  doubledQuotes: ({ first, escape }) => [
    { label: t`Set escape`, run: () => setOption('escape', escape) },
    showBytes(first),
  ],
  indentedJson: ({ first }) => [{ label: t`Set multiLine`, run: () => readMultiLine() }, showBytes(first)],
  jsonLinesUnderMultiLine: ({ first }) => [
    { label: t`Remove multiLine`, run: () => setOption('multiLine', undefined) },
    showBytes(first),
  ],
  joinedJsonValues: ({ first }) => [showBytes(first)],

  wideEncoding: ({ first }) => [showBytes(first)],
  invalidUtf8: ({ first }) => [showBytes(first)],
  cutCsvFields: ({ first }) => [showBytes(first)],
  mixedLineEnds: ({ first }) => [showBytes(first)],
  lineLongerThanSplit: ({ longest }) => [showBytes(longest)],
}

export function actionsFor<Code extends keyof Findings>({ code, values }: Finding<Code>): Offered {
  return ACTIONS[code]?.(values) ?? []
}
