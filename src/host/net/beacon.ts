import type Bonjour from 'bonjour-service'
import type { Advert } from '../../protocol'
import { mdnsOn, SERVICE_TYPE } from './mdns'

/** A TXT string holds 255 bytes, and a longer one makes the whole packet unreadable. */
const NAME_BYTES = 200

function capped(name: string): string {
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES)).read)
}

/** Advertises one table on one adapter. An instance of its own, since stopping a service silences its siblings. */
export class Beacon {
  private bonjour?: Bonjour
  private shown = ''

  constructor(
    private readonly address: string,
    private readonly port: number,
    private readonly failed: (cause: Error) => void,
  ) {}

  /** Call now and then: it does nothing unless the advert has changed or mDNS has failed. */
  show(advert: Advert): void {
    const txt = { ...advert, name: capped(advert.name) }
    if (JSON.stringify(txt) === this.shown) return
    this.shown = JSON.stringify(txt)
    const bonjour = (this.bonjour ??= mdnsOn(this.address, (_fault, cause) => {
      this.failed(cause)
      if (this.bonjour === bonjour) void this.close()
    }))
    // A published TXT record cannot be changed, only withdrawn.
    bonjour.unpublishAll()
    // Names of our own: a title may be too long or taken, and macOS renames itself if its name is claimed.
    const name = `chameleon-${advert.table}`
    bonjour.publish({
      name,
      host: `${name}.local`,
      type: SERVICE_TYPE,
      port: this.port,
      txt,
      probe: false,
      disableIPv6: true,
    })
  }

  async close(): Promise<void> {
    const { bonjour } = this
    this.bonjour = undefined
    this.shown = ''
    if (bonjour) await new Promise((done) => bonjour.unpublishAll(() => bonjour.destroy(done)))
  }
}
