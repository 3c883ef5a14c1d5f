import type { PhraseKey } from '../../game'

/** The first wording of a quick phrase is also its button. */
export const phrasesZh: Record<PhraseKey, readonly string[]> = {
  hold: ['我有 {ranks}', '我手里有 {ranks}', '我这儿有 {ranks}', '{ranks} 我能传', '{ranks} 我有'],
  holdNone: ['我没有关键牌', '我手里没关键牌', '我这手牌帮不上忙', '我这儿全是安全牌'],
  send: ['请传 {ranks}', '有 {ranks} 就传吧', '来张 {ranks}'],
  suspect: ['我怀疑{seat}', '我看{seat}不对劲', '我盯上{seat}了', '{seat}，我觉得是你'],
  trust: ['我相信{seat}', '{seat}应该没问题', '我看{seat}不像'],
  keyword: ['送往总部', '这张很重要', '这回是真货', '拿稳了', '总部等的就是它'],
  safe: ['一张安全牌', '没什么好看的', '凑个数', '别抱太大希望', '普通牌一张'],
  trustMe: ['相信我', '我还能骗你吗？', '我说话算话', '你自己品', '看着我的眼睛'],

  fresh: ['本局第一张 {ranks}', '{ranks} 还没人传过，我来', '{ranks} 交给我', '一张 {ranks}，送往总部'],
  again: ['保险起见，再传一张 {ranks}', '又是 {ranks}，以防万一', '补一张 {ranks}', '再来一张 {ranks}'],
  asked: ['要的 {ranks} 来了', '好，就传 {ranks}', '谁要 {ranks} 来着？'],
  lacking: ['抱歉，我没有 {ranks}', '没有 {ranks}，先传这张', '{ranks} 我真没有，只能这样了'],

  greet: ['祝好运', '来，看看这把牌', '都别露馅啊', '开始吧', '每张牌我都盯着呢'],
  request: ['{seat}，有 {ranks} 就传吧', '{seat}，现在就缺 {ranks}', '{seat}，能来张 {ranks} 吗？'],
  lost: [
    '我的 {ranks} 传给了{seat}，总部却没收到',
    '我明明把 {ranks} 给了{seat}，怎么没了？',
    '{seat}，我那张 {ranks} 你弄哪儿去了？',
  ],
  arrived: ['{ranks} 肯定送到了', '不管怎样，{ranks} 是到总部了', '{ranks} 不用再传了'],
  missing: ['总部还没收到 {ranks}', '{ranks} 还没送到呢', '这一圈别忘了 {ranks}'],
  cleared: [
    '回报是 {count}，可以排除{seat}',
    '不会是{seat}，不然回报不会是 {count}',
    '总部报了 {count}，{seat}是清白的',
  ],
  exposed: [
    '回报是 {count}，只有{seat}对得上',
    '总部报了 {count}，{seat}，只能是你了',
    '算一算就知道：回报是 {count}，那就是{seat}',
  ],
  torn: ['不是{seat}就是{other}', '我只怀疑{seat}和{other}', '{seat}还是{other}？难选'],
  noClue: ['你们三个都有可能', '我谁也排除不了', '还是没头绪'],
  complete: ['三个都送到了！该抓变色龙了', '总部收齐了，就差抓人', '齐了！那变色龙是谁？'],
  idle: ['{seat}，你那张安全牌我有点在意', '{seat}白白传了一张安全牌', '正缺关键词呢，{seat}却传安全牌'],
  brokeWord: [
    '{seat}说有 {ranks}，传的却是别的',
    '{seat}，你说的 {ranks} 呢？',
    '{seat}，你报的是 {ranks}，传的可不是',
  ],
  deny: ['真不是我', '你找错人了', '我？我是特工啊', '等揭晓你就知道冤枉我了'],
  denySent: ['我？我可是传了 {ranks} 的', '我连 {ranks} 都传出去了', '{ranks} 是我传的，还要我怎样？'],
  denyCount: ['要是我，回报就不会是 {count}', '看看总部回报，{count} 已经把我排除了', '总部报的是 {count}，不可能是我'],
  retort: ['{seat}，我还怀疑你呢', '{seat}，别贼喊捉贼', '{seat}，变色龙才这么急着咬人'],
  thanks: ['谢了，{seat}', '{seat}，信我准没错', '还是{seat}懂我'],

  caughtLie: ['你撒谎了', '抓到你了', '这跟你说的可不一样', '哟，露馅了吧'],
  wasTrue: ['还真是实话', '嗯，这次没骗我', '行，这张没问题', '不翻开看看我不放心'],
  toldYou: ['我就说吧', '这下放心了？', '没骗你吧', '这么信不过我'],
  busted: ['被你抓到了', '这就尴尬了', '怎么偏偏翻这张', '总得试一把嘛'],
  liedEarly: ['你上回撒谎是在第一张', '你可是一上来就骗过我的', '第一张就撒谎那次，我还记着呢'],
  liedLate: ['你上回撒谎是在第二张', '你可是把谎留到最后过的', '最后一张才撒谎那次，我还记着呢'],
  weighing: ['该不该信你呢？', '见分晓的时候到了', '真看不透你', '让我想想'],

  gloat: ['多谢信任', '没想到吧，是我', '我藏得还不错吧', '没看出来吧？'],
  sabotaged: ['看出来也晚啦', '没错是我，可总部还没收齐呢', '票投对了，任务可没完成'],
  beaten: ['打得好', '下回可没这么容易', '失算了'],
  knewIt: ['{seat}，我就知道是你', '{seat}，果然是你', '{seat}，你可骗不了我'],
  fooled: ['{seat}，我真被你骗了', '{seat}，居然是你？', '{seat}，你演得真像'],
  teamwork: ['任务完成', '各位特工，干得漂亮', '一个没少，收工'],
  misjudged: ['{seat}，错怪你了', '{seat}，原来你是特工，我看走眼了', '{seat}，是我多心了'],
  honest: ['你果然没骗我', '信你算是信对了', '我就觉得你是老实人'],
}
