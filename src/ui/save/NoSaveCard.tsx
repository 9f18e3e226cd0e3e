import { t } from '@lingui/core/macro'
import type { ReactNode } from 'react'
import type { SaveObstacle } from '../../core/output/obstacle'
import { choiceOf } from '../../core/readers/traits'
import { setRead, useScenario } from '../../state/scenario/scenario'
import { failureText } from '../../wording/failures'
import { Card } from '../shared/Card'
import { LinkButton } from '../shared/LinkButton'

/** In place of the Save card, where Splitscope cannot write what Spark would. */
export function NoSaveCard({ obstacle }: { obstacle: SaveObstacle }): ReactNode {
  const { isBinary } = useScenario(({ setup }) => choiceOf(setup.read))
  const asText = choiceOf({ api: 'dataFrame' })
  const reader = asText.name
  return (
    <Card title={t`Save`}>
      <p>
        {failureText({ kind: 'input', refusal: { code: 'cannotSave', values: { obstacle } } })}{' '}
        {obstacle === 'filteredRows' ? (
          <LinkButton onClick={() => setRead({ filter: undefined })}>{t`Remove the filter`}</LinkButton>
        ) : (
          !isBinary && <LinkButton onClick={() => setRead(asText.read)}>{t`Read the lines with ${reader}`}</LinkButton>
        )}
      </p>
    </Card>
  )
}
