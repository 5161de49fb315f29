## What a card does, in at most 24 characters.

symptom-card-brief = 算{ $value }点；两张合计6点以上就染上瘟疫
remedy-card-brief = { SAY("remedy-brief", $first) }，或{ SAY("remedy-brief", $second) }
remedy-brief-arsenic = 锁住两颗骰子
remedy-brief-chicken = 多重掷三次
remedy-brief-emerald = 额外移动一次
remedy-brief-leeches = 在马车里藏一张症状
remedy-brief-pomander = 抽两张症状来换
remedy-brief-whip = 取消针对你的移动
