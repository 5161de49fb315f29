## Labels on a card's face, and in its sheet.

kind-short = { $kind ->
    [one_shot] 一次性
    [enhancer] 強化
    [level] 升級
    [mix] 雙重
    [special] 特殊
   *[other] { SAY("kind", $kind) }
  }
card-read-out = 。{ SAY("kind", $kind) }{ $level ->
    [none] {""}
   *[some] ，等級 { $level }
  }：
card-previous = 上一張
card-next = 下一張
