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
    frog: '青蛙',
    penguin: '企鹅',
    deer: '小鹿',
    raccoon: '浣熊',
    lion: '狮子',
    parrot: '鹦鹉',
    monkey: '金丝猴',
    elephant: '大象',
    koala: '考拉',
    sheep: '绵羊',
    octopus: '章鱼',
    bear: '白熊',
  },
}
