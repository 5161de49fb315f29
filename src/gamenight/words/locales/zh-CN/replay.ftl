replay-seat = 座位 { $number }：{ NAME($seat) }
replay-open = 所有秘密都已公开。加上 --seat N 可以只看某位玩家当时知道的事。
replay-as = 只显示{ NAME($seat) }当时知道的事。
replay-secret = 【秘密】{ $line }
replay-secret-of = 【只有{ NAME($seat) }知道】{ $line }
replay-untold = （这个版本无法描述：{ $event }）
replay-unfinished = 这一局还没分出胜负就结束了。
replay-winners = { COUNT($winners) ->
    [0] 没有人获胜。
   *[other] 赢家是{ NAME($winners) }。
  }
