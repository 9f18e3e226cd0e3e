export { keepModelled } from './settings/keep-modelled'
export { SETTINGS_FORMATS } from './settings/table'
