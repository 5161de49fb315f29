## Who is close to winning: `$ways` is a player's `could_win`, joined with "_"

could-win = { $ways ->
    [kill] Could win with one kill
    [sale] Could win by selling their items
   *[kill_sale] Could win with one kill, or by selling their items
  }
text-danger = {"  "}! { $danger }
