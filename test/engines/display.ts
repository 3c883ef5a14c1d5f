import { launch } from '../support/host'

/** A screen of its own for real windows, until the test ends. Gives the environment that puts a program on it. */
export async function startDisplay() {
  const server = launch(['Xvfb', '-displayfd', '1', '-screen', '0', '1920x1920x24', '-nolisten', 'tcp'])
  return { ...process.env, DISPLAY: `:${await server.firstLine()}` }
}
