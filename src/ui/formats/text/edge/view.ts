import type { EdgeView } from '../../format-view'
import { edgeScene } from './edge-scene'
import { EdgeActions, EdgeExplanation } from './EdgeExplanation'

export const lineEdgeView: EdgeView<'text'> = {
  scene: (edge, widthPx) => edge.realignment && edgeScene(edge, edge.realignment, widthPx),
  Explanation: EdgeExplanation,
  Actions: EdgeActions,
}
