# A table's name, score and past games, and the picture of a result.

table-of = Game night with { $name }
table-of-nobody = Game night
table-rename = Name this table
table-name = Table name
table-name-save = Use this name
table-name-help = Next time, everyone finds this table and its score on the front page of the same browser.
home-more-tables = { $count } more
home-games-played = { $games ->
    [one] 1 game played
   *[other] { $games } games played
  }
score-after = The score after { $games ->
    [one] 1 game
   *[other] { $games } games
  }
score-wins = { $wins ->
    [one] 1 win
   *[other] { $wins } wins
  }
score-games = of { $games }
score-bot = bot
score-streak = { $streak } in a row!
score-best-streak = Best run: { $streak }
past-games = Past games
past-winners = { $count ->
    [0] Nobody won
   *[other] { $names } won
  }
past-unfinished = Ended early, not counted
past-replay = Replay
honours = Honours
honour-record = { COUNT($others) ->
    [0] { $fact }: more than any other player
   *[other] { $fact }: tied for most with { NAME($others) }
  }
picture-make = Share a picture
picture-title = The result as a picture
picture-help = Press and hold the picture, or right-click it, to save or send it.
picture-share = Share
picture-save = Save
