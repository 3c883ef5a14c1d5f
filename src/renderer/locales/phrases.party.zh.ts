import type { PartyPhraseKey } from '../../game'

export const partyPhrasesZh: Record<PartyPhraseKey, readonly string[]> = {
  genuine: ['货真价实的 {ranks}', '{ranks} 来了', '真是 {ranks}，我保证', '这张就是 {ranks}，放心'],
  smoke: ['手里的牌都对不上', '抱歉，空位我填不了', '没有能用的牌，只好放烟雾弹'],

  checkedSuspect: ['{seat}的牌，我得看一眼', '我对{seat}不放心，所以翻了', '{seat}给的，我可不敢直接收'],
  checkedSpare: ['次数还有富余，我就验了一张', '不是针对谁，反正还验得起', '例行抽查而已'],
  noSpare: ['次数不够了，只能信', '这张再作废就来不及了', '没有验牌的余地了'],
  burnt: ['{seat}，你废掉的可是真的 {ranks}', '好好一张 {ranks}，让{seat}给废了', '{seat}这一翻，白白丢了一张 {ranks}'],

  choseHolder: ['{seat}说有 {ranks}，那就传过去', '{seat}，你说过你有 {ranks}', '接下来 {ranks} 就靠{seat}了'],

  liar: ['{seat}撒谎被当场抓到了', '{seat}，那张牌大家都看见了', '只有变色龙能撒谎，{seat}就撒了'],
  shortCount: [
    '总部说只有 {count} 张是真的，{seat}也放了牌',
    '通报是 {count}，有人撒了谎，{seat}有嫌疑',
    '真牌只有 {count} 张，电报里可有{seat}给的牌',
  ],
  allTrue: ['三张全是真的，{seat}没撒谎', '总部通报是 3，{seat}给的是真牌', '{seat}那张牌没问题'],
  notAGiver: ['出问题的那封电报，{seat}没放过牌', '假牌不可能是{seat}给的', '那三张牌都不是{seat}给的'],
  wasted: ['{seat}放烟雾弹，白用了一次传递', '{seat}，你那个烟雾弹害我们少了一次机会', '{seat}没填空位，只放了烟雾弹'],
  heldBack: [
    '{seat}说有 {ranks}，结果放了烟雾弹',
    '{seat}，你说的 {ranks} 哪儿去了？',
    '{seat}，你不是有 {ranks} 吗，怎么不传？',
  ],

  twoOfThree: ['三项拿下两项，够了', '票没投对，好在赢了', '赢了就行'],
  framed: ['你们投错人啦', '你们揪出来的是特工', '得票最多的是你们自己人'],
}
