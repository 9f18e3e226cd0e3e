import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { Assumption } from '../../core/explain/assumptions/assumptions'
import { Conf } from '../../core/model/settings/conf'
import { formatCount, formatExactSize, parseCount, parseSize } from '../../core/model/sizes'
import { blockSizeSetting, isBlockSizeGiven } from '../../core/splits/block-size'
import { setRead, setSetting, updateSetup, useScenario } from '../../state/scenario/scenario'
import { showTab } from '../../state/view/view'
import { LinkButton } from '../shared/LinkButton'
import { ValueBox } from '../shared/ValueBox'
import { settingSlider } from '../sliders/slider-spec'

function setCores(cores: number | undefined): void {
  updateSetup((setup) => ({ ...setup, cores }), cores === undefined ? undefined : 'cores')
}

function CoresEditor({ count, isAssumed }: { count: number; isAssumed: boolean }): ReactNode {
  const cores = useScenario(({ setup }) => setup.cores)
  return (
    <>
      <label className="row">
        {t`Cores in all`}
        <ValueBox
          inputMode="numeric"
          aria-label={t`Cores in all`}
          shown={formatCount(cores ?? count)}
          parse={parseCount}
          onValue={setCores}
        />
      </label>
      {cores !== undefined && <LinkButton onClick={() => setCores(undefined)}>{t`Unset`}</LinkButton>}
      {isAssumed && <LinkButton onClick={() => setCores(count)}>{t`This is right`}</LinkButton>}
      <LinkButton onClick={() => showTab('tasks')}>{t`Give executors on the Tasks tab`}</LinkButton>
    </>
  )
}

function BlockSizeEditor({ scheme }: { scheme: string }): ReactNode {
  const setup = useScenario((scenario) => scenario.setup)
  const row = blockSizeSetting(scheme)
  const { value, text = '' } = settingSlider(row, setup)
  return (
    <>
      <label className="row">
        {t`Block size`}
        <ValueBox
          aria-label={t`Block size`}
          shown={value === undefined ? text : formatExactSize(value)}
          parse={parseSize}
          onValue={(size) => setSetting(row, size)}
        />
      </label>
      {isBlockSizeGiven(scheme, new Conf(setup)) ? (
        <LinkButton onClick={() => setSetting(row, undefined)}>{t`Unset`}</LinkButton>
      ) : (
        <LinkButton onClick={() => setSetting(row, value)}>{t`This is right`}</LinkButton>
      )}
    </>
  )
}

export function Editor({ assumption: { code, isAssumed, values } }: { assumption: Assumption }): ReactNode {
  switch (code) {
    case 'cores':
      return <CoresEditor count={values.count} isAssumed={isAssumed} />
    case 'blockSize':
      return <BlockSizeEditor scheme={values.scheme} />
    case 'replicas':
      return <LinkButton onClick={() => showTab('tasks')}>{t`Change the hosts on the Tasks tab`}</LinkButton>
    case 'folderOrder': {
      const { fixedPath } = values
      return (
        fixedPath !== undefined && (
          <LinkButton onClick={() => setRead({ path: fixedPath })}>
            {t`Fix the order with a glob, whose matches Hadoop sorts`}
          </LinkButton>
        )
      )
    }
    case 'release':
      return null
  }
}
