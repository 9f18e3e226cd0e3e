import { examplePlacesAtHome, type ExamplePlaces } from '../example/example-places'
import { TemporaryWorkspace } from '../stores/temporary-workspace'
import type { Workspace } from '../stores/workspace'

export function examplePlacesOf(workspace: Workspace): ExamplePlaces {
  return workspace instanceof TemporaryWorkspace ? workspace.examplePlaces() : examplePlacesAtHome(workspace.namespace)
}
