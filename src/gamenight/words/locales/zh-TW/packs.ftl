## gamenight pack

pack-new = 已建立 { $file }。改好之後請執行：gamenight pack check { $file }
pack-note = 提醒：{ $note }
pack-sound = 「{ $name }」沒有錯誤，共 { $distinct } 種、{ $copies } 張卡。
pack-trying = 正在試玩……
pack-trials = 試玩了 { $games } 局，每一局都順利結束。
pack-endless = 第 { $number } 局試玩一直結束不了。可能是降級比升級還快：試著減少詛咒，或把怪物調弱一點。
pack-printed = 已建立 { $file }。請用瀏覽器開啟，以 100% 比例列印。

## gamenight simulate --report

report-pack = 卡包：{ $name }
report-pack-note = 開局拿到這個卡包的各張卡時，玩家的勝率，並和所有卡的平均比較。差距不大的話，要玩上幾千局才看得出來。
report-pack-strong = { $count ->
    [0] 在這些對局裡，沒有哪張卡的勝率高到不像運氣。
   *[other] 太強了：{ $cards }。
  }

## The lobby

packs = 卡包
packs-none = 只用基本牌組。
packs-count = { $copies } 張
packs-preview = 看看卡片
packs-add = 加入
packs-remove = 移除
packs-upload = 上傳自製卡
packs-upload-note = CSV 或 TOML 檔，最大 { $kilobytes } KB。
packs-too-large = 檔案超過 { $kilobytes } KB，請拆成幾個卡包。
