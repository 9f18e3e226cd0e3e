import { releaseOf } from '../../../core/model/settings/conf'
import { t } from '@lingui/core/macro'
import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Failure } from '../../../core/model/failure'
import { ANSI_ENABLED, MAX_PARTITION_BYTES, OPEN_COST } from '../../../core/model/settings/rows/data-frame'
import type { BadFile } from '../../../core/formats/columnar/footer'
import type { FrameProblem } from '../../../core/fs/file-index/errors'
import { knowsOption } from '../../../core/model/settings/read-options'
import type { SkippedForSchema } from '../../../core/readers/data-frame/infer-schema'
import type { BadCast } from '../../../core/readers/data-frame/filter/values'
import { traitsOf } from '../../../core/readers/traits'
import { setOption, setRead, setSetting, useScenario } from '../../../state/scenario/scenario'
import { settingSlider } from '../../sliders/slider-spec'
import { LinkButton } from '../../shared/LinkButton'
import { BadFileRemedy } from './BadFileRemedy'

const link = (label: string, run: () => void): ReactNode => <LinkButton onClick={run}>{label}</LinkButton>

/** Explains the failures that only spark.read has. */
export function FrameRemedy({ failure }: { failure: Failure }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const removeOption = (name: string): ReactNode => link(t`Remove it`, () => setOption(name, undefined))
  if (failure.refusal?.code === 'unmodelledOption') return <p>{removeOption(failure.refusal.values.name)}</p>
  const reason = failure.reason as FrameProblem | SkippedForSchema | BadFile | BadCast | undefined
  switch (reason?.kind) {
    case 'zeroPieceSize':
      return settingSlider(MAX_PARTITION_BYTES, setup).value === 0 ? (
        <p>
          <Trans>No file can be cut into pieces of 0 bytes.</Trans>{' '}
          {link(t`Go back to the default`, () => setSetting(MAX_PARTITION_BYTES, undefined))}
        </p>
      ) : (
        <p>
          <Trans>There is less than a byte for each core and opening is free, so the size of a piece comes to 0.</Trans>{' '}
          {link(t`Let opening cost 1 byte`, () => setSetting(OPEN_COST, 1))}
        </p>
      )
    case 'badCast':
      return (
        <p>
          <Trans>
            The filter compares a string with a value of another type, so Spark casts the string. In ANSI mode a cast
            that fails ends the job; otherwise it gives NULL. To compare a column of strings, put the value in quotes.
          </Trans>{' '}
          {link(t`Turn ANSI mode off`, () => setSetting(ANSI_ENABLED, false))}
        </p>
      )
    case 'partitionFolders':
      return (
        <p>
          <Trans>
            spark.read takes folders named <code>column=value</code> for one table, with the same columns above every
            file.
          </Trans>{' '}
          {knowsOption(releaseOf(setup), 'recursiveFileLookup') &&
            link(t`Read them as plain folders`, () => setOption('recursiveFileLookup', 'true'))}
        </p>
      )
    case 'badFile':
      return <BadFileRemedy file={reason} />
    case 'noSchema':
      if (reason.skipped) return <BadFileRemedy file={reason.skipped} isSkipped />
      return (
        <p>
          <Trans>
            Spark found no file from which to infer the columns. It passes over hidden files, and enters only subfolders
            named <code>column=value</code>.
          </Trans>{' '}
          {knowsOption(releaseOf(setup), 'recursiveFileLookup') &&
            !traitsOf(setup.read).readsRecursively(setup) &&
            link(t`Read all subfolders`, () => setOption('recursiveFileLookup', 'true'))}
        </p>
      )
    case 'badSchema':
      return (
        <p>
          <Trans>Spark refuses the schema.</Trans> {link(t`Remove it`, () => setRead({ schema: undefined }))}
        </p>
      )
    case 'badOption': {
      const { name } = reason
      return (
        <p>
          <Trans>
            Spark refuses the option <code>{name}</code>.
          </Trans>{' '}
          {removeOption(name)}
        </p>
      )
    }
  }
}
