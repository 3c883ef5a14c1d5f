import type { avatars as english } from '../en/avatars'

export const avatars: typeof english = {
  avatar: {
    fox: '狐狸',
    owl: '猫头鹰',
    cat: '黑猫',
    hare: '野兔',
    panda: '熊猫',
    crane: '仙鹤',
    tiger: '老虎',
    otter: '水獭',
  },
}
