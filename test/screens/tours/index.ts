import { bots } from './bots'
import { duel } from './duel'
import { four } from './four'
import { front } from './front'

export const TOURS = { front, four, duel, bots }
