# A table's name, score and past games, and the picture of a result.

table-of = { $name }的桌游夜
table-of-nobody = 桌游夜
table-rename = 给这桌起名字
table-name = 桌名
table-name-save = 就叫这个
table-name-help = 下次用同一个浏览器打开首页，大家都能找到这一桌，战绩也还在。
home-more-tables = 还有 { $count } 桌
home-games-played = 玩了 { $games } 局
score-after = 本桌战绩（共 { $games } 局）
score-wins = { $wins } 胜
score-games = 玩 { $games } 局
score-bot = 电脑
score-streak = { $streak } 连胜中！
score-best-streak = 最多 { $streak } 连胜
past-games = 之前的对局
past-winners = { $count ->
    [0] 没有人获胜
   *[other] { $names }获胜
  }
past-unfinished = 中途结束，不计战绩
past-replay = 回放
honours = 本局称号
honour-record = { COUNT($others) ->
    [0] { $fact }，全桌最多
   *[other] { $fact }，与{ NAME($others) }并列最多
  }
picture-make = 分享战绩图
picture-title = 战绩图
picture-help = 长按图片（电脑上点右键），就能保存或发到群里。
picture-share = 分享
picture-save = 保存图片
