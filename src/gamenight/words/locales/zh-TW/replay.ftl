replay-seat = 座位 { $number }：{ NAME($seat) }
replay-open = 所有祕密都已公開。加上 --seat N 可以只看某位玩家當時知道的事。
replay-as = 只顯示{ NAME($seat) }當時知道的事。
replay-secret = 【祕密】{ $line }
replay-secret-of = 【只有{ NAME($seat) }知道】{ $line }
replay-untold = （這個版本無法描述：{ $event }）
replay-unfinished = 這一局還沒分出勝負就結束了。
replay-winners = { COUNT($winners) ->
    [0] 沒有人獲勝。
   *[other] 贏家是{ NAME($winners) }。
  }
