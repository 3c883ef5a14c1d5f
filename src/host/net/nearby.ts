import type Bonjour from 'bonjour-service'
import { LIMITS, type ControlOutputs, type NearbyTable } from '../../protocol'
import { lanAddresses } from './adapters'
import { askForTables, mdnsOn, onListing, type Listing, type MdnsFault } from './mdns'

const SWEEP_MS = 800
/** A new table announces itself, so questions come ever more rarely: they only make up for lost packets. */
const LONGEST_GAP_MS = 30_000
/** A killed host says no goodbye, so a listing is asked after once it is this old. */
const STALE_MS = 3000
/** Long enough to outlast several lost answers. */
const FORGET_MS = 7500
/** A changed advert is a goodbye and then a hello, which must not flicker. */
const GOODBYE_MS = 1000
const ADDRESSES_KEPT = 6
const KEEP_LOOKING_MS = 10_000

interface Adapter {
  bonjour: Bonjour
  fault?: MdnsFault
}

/** Finds tables on the LAN, for as long as someone keeps asking. */
export class Nearby {
  private readonly adapters = new Map<string, Adapter>()
  /** By table and sender, in the order first heard. */
  private readonly listings = new Map<string, Listing & { until: number }>()
  private timer?: NodeJS.Timeout
  private lookUntil = 0
  private askedAt = 0
  private gapMs = 0
  /** As of the last sweep, whose failed adapters are being tried again. */
  private lastFault?: MdnsFault

  look(): ControlOutputs['nearby'] {
    this.lookUntil = performance.now() + KEEP_LOOKING_MS
    if (!this.timer) {
      this.timer = setInterval(() => this.sweep(), SWEEP_MS)
      this.sweep()
    }
    const network = this.adapters.size === 0 ? 'none' : (this.fault ?? this.lastFault ?? 'ok')
    return { tables: this.tables(), network }
  }

  /** For a guest who is looking for one table, and should not wait long for the next question. */
  addressesOf(id: string): string[] {
    this.gapMs = Math.min(this.gapMs, SWEEP_MS)
    return this.look().tables.find(({ table }) => table === id)?.addresses ?? []
  }

  stop(): void {
    clearInterval(this.timer)
    this.timer = undefined
    for (const { bonjour } of this.adapters.values()) bonjour.destroy()
    this.adapters.clear()
    this.listings.clear()
  }

  /** Only when no adapter works. */
  private get fault(): MdnsFault | undefined {
    const faults = [...this.adapters.values()].map(({ fault }) => fault)
    return faults.every(Boolean) ? faults[0] : undefined
  }

  private tables(): NearbyTable[] {
    const listings = [...this.listings.values()]
    const adverts = new Map(listings.map(({ advert }) => [advert.table, advert]))
    return [...adverts.values()].map((advert) => {
      const said = listings.filter((other) => other.advert.table === advert.table).map(({ addresses }) => addresses)
      const senders = said.flatMap((addresses) => addresses.slice(0, 1))
      return { ...advert, addresses: [...new Set([...senders, ...said.flat()])].slice(0, ADDRESSES_KEPT) }
    })
  }

  private sweep(): void {
    const now = performance.now()
    if (now > this.lookUntil) return this.stop()
    for (const [key, { until }] of this.listings) if (until < now) this.listings.delete(key)
    this.lastFault = this.fault
    this.followAdapters()

    const isStale = [...this.listings.values()].some(({ until }) => until - now < FORGET_MS - STALE_MS)
    // A timer can fire a moment early.
    if (!isStale && now < this.askedAt + this.gapMs - SWEEP_MS / 2) return
    this.askedAt = now
    this.gapMs = Math.min(Math.max(2 * this.gapMs, SWEEP_MS), LONGEST_GAP_MS)
    for (const { bonjour } of this.adapters.values()) askForTables(bonjour)
  }

  private followAdapters(): void {
    const current = lanAddresses()
    // Questions start afresh on a new network, but not for one failing adapter among others, such as a VPN's.
    if (this.lastFault || current.some((address) => !this.adapters.has(address))) this.gapMs = 0
    for (const [address, { bonjour, fault }] of this.adapters) {
      if (!fault && current.includes(address)) continue
      bonjour.destroy()
      this.adapters.delete(address)
    }
    for (const address of current.filter((address) => !this.adapters.has(address))) {
      const adapter: Adapter = {
        bonjour: mdnsOn(address, (fault) => (adapter.fault = fault)),
      }
      onListing(adapter.bonjour, (listing) => this.note(listing))
      this.adapters.set(address, adapter)
    }
  }

  private note(listing: Listing): void {
    const key = `${listing.advert.table} ${listing.addresses[0]}`
    if (!this.listings.has(key) && (listing.isGoodbye || this.listings.size >= LIMITS.nearbyTables)) return
    this.listings.set(key, { ...listing, until: performance.now() + (listing.isGoodbye ? GOODBYE_MS : FORGET_MS) })
  }
}
