## Who is close to winning: `$ways` is a player's `could_win`, joined with "_"

could-win = { $ways ->
    [kill] 再杀一只怪就可能获胜
    [sale] 卖掉桌上的物品就能获胜
   *[kill_sale] 再杀一只怪，或卖掉桌上的物品，就能获胜
  }
text-danger = {"  "}注意：{ $danger }
