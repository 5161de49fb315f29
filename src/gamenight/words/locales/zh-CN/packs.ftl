## gamenight pack

pack-new = 已创建 { $file }。改好之后请运行：gamenight pack check { $file }
pack-note = 提醒：{ $note }
pack-sound = “{ $name }”没有错误，共 { $distinct } 种、{ $copies } 张卡。
pack-trying = 正在试玩……
pack-trials = 试玩了 { $games } 局，每一局都顺利结束。
pack-endless = 第 { $number } 局试玩一直结束不了。可能是降级比升级还快：试着减少诅咒，或把怪物调弱一点。
pack-printed = 已创建 { $file }。请用浏览器打开，以 100% 比例打印。

## gamenight simulate --report

report-pack = 卡包：{ $name }
report-pack-note = 开局拿到这个卡包的各张卡时，玩家的胜率，并和所有卡的平均比较。差距不大的话，要玩上几千局才看得出来。
report-pack-strong = { $count ->
    [0] 在这些对局里，没有哪张卡的胜率高到不像运气。
   *[other] 太强了：{ $cards }。
  }

## The lobby

packs = 卡包
packs-none = 只用基本牌组。
packs-count = { $copies } 张
packs-preview = 看看卡片
packs-add = 加入
packs-remove = 移除
packs-upload = 上传自制卡
packs-upload-note = CSV 或 TOML 档，最大 { $kilobytes } KB。
packs-too-large = 文件超过 { $kilobytes } KB，请拆成几个卡包。
