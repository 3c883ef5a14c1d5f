import { isIPv4 } from 'node:net'
import type Bonjour from 'bonjour-service'
import { Advert, LIMITS, type ControlOutputs, type NearbyTable } from '../../protocol'
import { lanAddresses } from './adapters'
import { mdnsOn, SERVICE_TYPE } from './mdns'

const SWEEP_MS = 800
/** Long enough to outlast several lost answers. A killed host says no goodbye. */
const FORGET_MS = 6000
/** A changed advert is a goodbye and then a hello, which must not flicker. */
const GOODBYE_MS = 1000
const ADDRESSES_KEPT = 6
const KEEP_LOOKING_MS = 10_000

/** Finds tables on the LAN, for as long as someone keeps asking. Records are anyone's words, so each is checked. */
export class Nearby {
  private readonly adapters = new Map<string, { bonjour: Bonjour; browser?: Bonjour.Browser; failed: boolean }>()
  private readonly found = new Map<string, { table: NearbyTable; until: number }>()
  private timer?: NodeJS.Timeout
  private lookUntil = 0
  /** As of the last sweep, whose failed adapters are being tried again. */
  private blocked = false

  look(): ControlOutputs['nearby'] {
    this.lookUntil = performance.now() + KEEP_LOOKING_MS
    if (!this.timer) {
      this.timer = setInterval(() => this.sweep(), SWEEP_MS)
      this.sweep()
    }
    const tables = [...this.found.values()].map(({ table }) => table)
    if (this.adapters.size === 0) return { tables, network: 'none' }
    return { tables, network: this.blocked || this.allFailed ? 'blocked' : 'ok' }
  }

  stop(): void {
    clearInterval(this.timer)
    this.timer = undefined
    for (const { bonjour } of this.adapters.values()) bonjour.destroy()
    this.adapters.clear()
    this.found.clear()
  }

  private get allFailed(): boolean {
    return this.adapters.size > 0 && [...this.adapters.values()].every(({ failed }) => failed)
  }

  private sweep(): void {
    const now = performance.now()
    if (now > this.lookUntil) return this.stop()
    for (const [id, { until }] of this.found) if (until < now) this.found.delete(id)

    const current = lanAddresses()
    this.blocked = this.allFailed
    for (const [address, { bonjour, failed }] of this.adapters) {
      if (!failed && current.includes(address)) continue
      bonjour.destroy()
      this.adapters.delete(address)
    }
    for (const address of current) {
      const adapter = this.adapters.get(address) ?? {
        bonjour: mdnsOn(address, () => (adapter.failed = true)),
        failed: false,
      }
      this.adapters.set(address, adapter)
      // A browser tells of each service once, so only a fresh one shows who is still there.
      adapter.browser?.stop()
      adapter.browser = adapter.bonjour.find({ type: SERVICE_TYPE }, (service) => this.note(service, FORGET_MS))
      adapter.browser.on('down', (service) => this.note(service, GOODBYE_MS))
    }
  }

  private note(service: Bonjour.Service, keepMs: number): void {
    const advert = Advert.safeParse(service.txt).data
    if (!advert || !service.port || (!this.found.has(advert.table) && this.found.size >= LIMITS.nearbyTables)) return
    // Where the answer came from is known to work; the rest are only what the host says of itself.
    const hosts = [service.referer?.address ?? '', ...(service.addresses ?? [])]
    const usable = new Set(hosts.filter((host) => isIPv4(host) && !/^(0|127)\./.test(host)))
    const addresses = [...usable].slice(0, ADDRESSES_KEPT).map((host) => `${host}:${service.port}`)
    if (addresses.length > 0)
      this.found.set(advert.table, { table: { ...advert, addresses }, until: performance.now() + keepMs })
  }
}
