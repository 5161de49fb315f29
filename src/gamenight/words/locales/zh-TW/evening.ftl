# A table's name, score and past games, and the picture of a result.

table-of = { $name }的桌遊夜
table-of-nobody = 桌遊夜
table-rename = 幫這桌取名字
table-name = 桌名
table-name-save = 就叫這個
table-name-help = 下次用同一個瀏覽器打開首頁，大家都找得到這一桌，戰績也還在。
home-more-tables = 還有 { $count } 桌
home-games-played = 玩了 { $games } 局
score-after = 本桌戰績（共 { $games } 局）
score-wins = { $wins } 勝
score-games = 玩 { $games } 局
score-bot = 電腦
score-streak = { $streak } 連勝中！
score-best-streak = 最多 { $streak } 連勝
past-games = 之前的對局
past-winners = { $count ->
    [0] 沒有人獲勝
   *[other] { $names }獲勝
  }
past-unfinished = 中途結束，不計戰績
past-replay = 重播
honours = 本局稱號
honour-record = { COUNT($others) ->
    [0] { $fact }，全桌最多
   *[other] { $fact }，與{ NAME($others) }並列最多
  }
picture-make = 分享戰績圖
picture-title = 戰績圖
picture-help = 長按圖片（電腦上按右鍵），就能儲存或傳到群組。
picture-share = 分享
picture-save = 儲存圖片
