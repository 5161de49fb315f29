## Labels on a card's face, and in its sheet.

kind-short = { $kind ->
    [one_shot] 一次性
    [enhancer] 强化
    [level] 升级
    [mix] 双重
    [special] 特殊
   *[other] { SAY("kind", $kind) }
  }
card-read-out = 。{ SAY("kind", $kind) }{ $level ->
    [none] {""}
   *[some] ，等级 { $level }
  }：
card-previous = 上一张
card-next = 下一张
