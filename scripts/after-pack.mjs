// macOS keeps its Local Network permission by the UUID of the app's executable, and every app built on one version
// of Electron has the same. This gives Chameleon its own. electron-builder signs the app afterwards.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const MACH_O_64 = 0xfeedfacf
const COMMAND_COUNT_AT = 16
const HEADER_BYTES = 32
const LC_UUID = 0x1b

/** The 16 bytes of the UUID, in place. Each load command starts with its kind and its length. */
function uuidIn(binary) {
  if (binary.readUInt32LE(0) !== MACH_O_64) throw new Error('The executable is not a Mach-O for one 64-bit processor.')
  let start = HEADER_BYTES
  for (let left = binary.readUInt32LE(COMMAND_COUNT_AT); left > 0; left--) {
    if (binary.readUInt32LE(start) === LC_UUID) return binary.subarray(start + 8, start + 24)
    start += binary.readUInt32LE(start + 4)
  }
  throw new Error('The executable has no UUID.')
}

export default function afterPack({ electronPlatformName, appOutDir, packager }) {
  if (electronPlatformName !== 'darwin') return
  const { id, productFilename } = packager.appInfo
  const path = join(appOutDir, `${productFilename}.app`, 'Contents', 'MacOS', productFilename)
  const binary = readFileSync(path)
  const uuid = uuidIn(binary)
  createHash('sha256').update(id).update(uuid).digest().copy(uuid)
  writeFileSync(path, binary)
}
