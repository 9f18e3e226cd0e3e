export { hex, visible } from '../../wording/visible'
