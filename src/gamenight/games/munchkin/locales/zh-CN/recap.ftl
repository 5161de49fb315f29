## The last turns in brief: what each player did or met, as a list of clauses

recap = { NAME($seat) }{ $deeds }。
recap-comma = ，
recap-space = {""}
recap-no-fight = 没有战斗
recap-fight-won = { COUNT($helpers) ->
    [0] {""}
   *[other] 和{ NAME($helpers) }联手
  }{ COUNT($killed) ->
    [0] 弄走了怪物
   *[other] 打倒{ CARD($killed) }
  }
recap-escaped = 逃过{ CARD($card) }
recap-caught = 被{ CARD($card) }抓到
recap-monster-avoided = 避开{ CARD($card) }
recap-curse-struck = 中了诅咒{ CARD($card) }
recap-curse-blocked = 挡下{ CARD($card) }
recap-cards-handed = 把{ CARD($cards) }交给{ NAME($target) }
recap-hand-cards-passed = { $charity ->
    [true] 捐牌给{ NAME($target) }
   *[false] 被{ NAME($target) }抽走一张牌
  }
recap-room-looted = 搜索房间
recap-died = 死了
recap-cards-discarded = 失去{ CARD($cards) }
recap-card-played = 使用{ CARD($card) }
recap-items-sold = 卖了 { $gold } 金币
recap-laid = 打出{ CARD($cards) }
recap-level = { $up ->
    [true] 升
   *[false] 降
  }到 { $level } 级
