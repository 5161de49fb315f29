## The last turns in brief: what each player did or met, as a list of clauses

recap = { NAME($seat) }{ $deeds }。
recap-comma = ，
recap-space = {""}
recap-no-fight = 沒有戰鬥
recap-fight-won = { COUNT($helpers) ->
    [0] {""}
   *[other] 和{ NAME($helpers) }聯手
  }{ COUNT($killed) ->
    [0] 弄走了怪物
   *[other] 打倒{ CARD($killed) }
  }
recap-escaped = 逃過{ CARD($card) }
recap-caught = 被{ CARD($card) }抓到
recap-monster-avoided = 避開{ CARD($card) }
recap-curse-struck = 中了詛咒{ CARD($card) }
recap-curse-blocked = 擋下{ CARD($card) }
recap-cards-handed = 把{ CARD($cards) }交給{ NAME($target) }
recap-hand-cards-passed = { $charity ->
    [true] 捐牌給{ NAME($target) }
   *[false] 被{ NAME($target) }抽走一張牌
  }
recap-room-looted = 搜尋房間
recap-died = 死了
recap-cards-discarded = 失去{ CARD($cards) }
recap-card-played = 使用{ CARD($card) }
recap-items-sold = 賣了 { $gold } 金幣
recap-laid = 打出{ CARD($cards) }
recap-level = { $up ->
    [true] 升
   *[false] 降
  }到 { $level } 級
