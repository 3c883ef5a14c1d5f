import { join } from 'node:path'
import { Lan, type Device } from '../support/network'

/** Two laptops on a switch, each with the app running and no table open. */
export async function twoLaptops() {
  const lan = await Lan.start()
  const [here, there] = await Promise.all([lan.device(), lan.device()])
  const [hosting, visiting] = await Promise.all([there.serve(), here.serve()])
  return { lan, here, there, hosting, visiting }
}

export const tablesSeenBy = async (app) => (await app.control('nearby', {})).tables

/** Runs one of the parts in neighbour.mjs on a device. */
export async function neighbour(device: Device, part: string, details: unknown = null) {
  const script = join(import.meta.dirname, 'neighbour.mjs')
  const running = device.launch([process.execPath, script, part, device.address, JSON.stringify(details)])
  return { ...running, said: await running.firstLine() }
}
