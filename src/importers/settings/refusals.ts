export interface SettingsRefusals {
  commandUnclosed: { lineNumber: number }
}

declare module '../../core/model/errors' {
  interface Refusals extends SettingsRefusals {}
}
