## The last turns in brief: what each player did or met, as a list of clauses

recap = { NAME($seat) } { $deeds }.
recap-comma = {", "}
recap-space = {" "}
recap-no-fight = had no fight
recap-fight-won = { COUNT($killed) ->
    [0] got rid of the monster
   *[other] killed { CARD($killed) }
  }{ COUNT($helpers) ->
    [0] {""}
   *[other] {" "}with { NAME($helpers) }
  }
recap-escaped = escaped { CARD($card) }
recap-caught = was caught by { CARD($card) }
recap-monster-avoided = avoided { CARD($card) }
recap-curse-struck = was hit by { CARD($card) }
recap-curse-blocked = blocked { CARD($card) }
recap-cards-handed = passed { CARD($cards) } to { NAME($target) }
recap-hand-cards-passed = { $charity ->
    [true] gave { NAME($target) } charity
   *[false] lost a card to { NAME($target) }
  }
recap-room-looted = looted the room
recap-died = died
recap-cards-discarded = lost { CARD($cards) }
recap-card-played = played { CARD($card) }
recap-items-sold = sold { $gold } gold of items
recap-laid = laid { CARD($cards) }
recap-level = { $up ->
    [true] rose
   *[false] fell
  } to level { $level }
