import { refuse } from '../../game'
import type { ControlAnswer, ControlCall, ControlInput, ControlOutputs } from '../../protocol'
import { useBrowserValue } from '../browser/storage'
import { useNotices } from '../stores/notices'

/** This launch's secret. Only windows of the hosting computer have one; it is kept so that a reopened one does too. */
export const controlKey = useBrowserValue('key', '')

export async function ask<Call extends ControlCall>(call: Call, input: ControlInput<Call>) {
  try {
    const headers = { Authorization: `Bearer ${controlKey.value}` }
    const response = await fetch(`/control/${call}`, { method: 'POST', headers, body: JSON.stringify(input) })
    return (await response.json()) as ControlAnswer<Call>
  } catch {
    return refuse('app-gone')
  }
}

/** Like `ask`, but tells the player of a refusal, and then gives nothing. */
export async function control<Call extends ControlCall>(
  call: Call,
  input: ControlInput<Call>,
): Promise<ControlOutputs[Call] | undefined> {
  const answer = await ask(call, input)
  if (answer.ok) return answer.value
  useNotices().refused(answer.refusal)
  return undefined
}
