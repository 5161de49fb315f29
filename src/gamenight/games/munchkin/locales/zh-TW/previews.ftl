## Who is close to winning: `$ways` is a player's `could_win`, joined with "_"

could-win = { $ways ->
    [kill] 再殺一隻怪就可能獲勝
    [sale] 賣掉桌上的物品就能獲勝
   *[kill_sale] 再殺一隻怪，或賣掉桌上的物品，就能獲勝
  }
text-danger = {"  "}注意：{ $danger }
