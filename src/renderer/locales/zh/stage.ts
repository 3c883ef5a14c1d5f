import type { stage as english } from '../en/stage'

export const stage: typeof english = {
  stage: {
    waitingFor: '还差 {n} 位玩家',
    hostStarts: '人齐了，等房主开局',
    queue: '排队中：{names}',
    pair: '此码只给{name}：扫码后用手机玩，并在手机上主持。',
    pairCode: '房主手机专用二维码',
    huddle: '谁是变色龙？说出理由，指出来',
    decide: '是时候悄悄做决定了',
    doubtsRank: '{to}不信{from}。这真是 {rank} 吗？',
    doubtsClaim: '{from}说是{claim}，{to}不信……',
    lie: '{from}撒谎了！',
    truth: '{from}说的是实话',
    burnt: '{from}说的是实话，这张牌作废了',
    burntOut: '{from}说的是实话，剩下的次数不够了',
    reportComing: '总部来电……',
    nextGame: '还有 {n} 人没点“下一局”',
    manyWin: '{n} 人并列获胜',
    comingIn: '下一场上桌：{names}',
    title: {
      boldestLie: '最大胆的谎',
      sharpestCall: '最准的判断',
      bestDisguise: '最佳伪装',
      mostWronged: '最冤的好人',
    },
    deed: {
      lied: '第 {game} 局，用{card}骗过了{other}。',
      decoyed: '第 {game} 局，明知到不了总部，还是传出了{card}。',
      caughtLie: '第 {game} 局，当场揭穿了{other}的谎。',
      spotted: '第 {game} 局，独自看穿了{other}。 | 第 {game} 局，是看穿{other}的 {n} 人之一。',
      unsuspected: '第 {game} 局当变色龙，没有一个人指认。',
      wronged: '第 {game} 局明明是特工，却被指认了。 | 第 {game} 局明明是特工，却得了 {n} 票。',
      guessed: '旁观时猜了 {guesses} 次，猜中 {right} 次。',
    },
  },
}
