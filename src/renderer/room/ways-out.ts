import { computed, shallowRef } from 'vue'
import { useScreens } from '../stores/screens'
import { useTable } from '../stores/table'
import { useTickets } from '../stores/tickets'
import { useWindows } from '../stores/windows'
import { t } from '../words'

interface WayOut {
  title: string
  /** Shown first, where the step costs someone something. */
  warning?: string
  go(): Promise<void>
}

/** The ways that this window may leave its match or its table, the gentlest first. */
export function useWaysOut() {
  const table = useTable()
  const asked = shallowRef<WayOut | null>(null)

  async function go(type: 'leave' | 'close') {
    const token = useTickets().current?.token
    const seatWaits = table.match !== null && table.seat !== null
    // With the host out of reach there is nobody to tell.
    if (table.standing.is === 'in' && !(await table.send({ type }))) return
    if (token && !seatWaits) useTickets().forget(token)
    useWindows().heldBack = []
    table.exit()
  }

  async function abandon() {
    if (await table.send({ type: 'lobby' })) useScreens().sheet = null
  }

  const ways = computed((): WayOut[] => {
    const { view, match, seat, isHost } = table
    if (!view) return []
    const running = match !== null && !match.standings.winners
    const others = [...view.seats, ...view.onlookers].filter((one) => one?.person && one.person !== view.you.person)
    const leave = {
      title: t('menu.leave'),
      warning: running && seat !== null ? t('menu.leaveAsk') : undefined,
      go: () => go('leave'),
    }
    if (!isHost) return [leave]
    const closing = others.length > 0 ? t(running ? 'menu.closeAskSaved' : 'menu.closeAsk') : undefined
    const hostStays = view.seats.some((one) => one?.host && !one.away && one.person !== view.you.person)
    return [
      ...(hostStays ? [leave] : []),
      { title: t(running && !closing ? 'menu.saveAndGo' : 'menu.close'), warning: closing, go: () => go('close') },
      ...(running ? [{ title: t('menu.abandon'), warning: t('menu.abandonAsk'), go: abandon }] : []),
    ]
  })

  return { ways, asked }
}
