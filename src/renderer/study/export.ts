export { exportRecords } from '../history/export'
