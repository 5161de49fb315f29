## gamenight simulate --report

report-mean-length = 平均轮数
report-median-length = 轮数中位数
report-length = 游戏长度
report-length-note = 各轮数的对局占多少比例。直线是 95% 置信区间。
report-plague = 瘟疫与逃脱
report-plague-note = 幽灵算是马车的乘客，但不算玩家。
report-plague-escape = 有玩家逃出城的对局
report-plague-clean-gate = 最先载人到城门的马车全车健康
report-plague-escaped = 逃出城的玩家
report-plague-caught = 感染瘟疫的玩家
report-plague-any-plague = 有玩家感染的对局
report-race = 马车竞速
report-race-note = 以第一辆出城的马车为准，空车也算。
report-race-leader-holds = 半途领先的马车最先出城
report-race-close-finish = 下一辆马车离城门两格以内
report-health = 健康与胜率
report-health-note = 按玩家在游戏结束时的状态来分。
report-health-healthy = 健康
report-health-plagued = 感染瘟疫
report-cart = 各起始马车的胜率
report-cart-note = 座位是随机抽的。白色马车起跑时最前面，紫色最后面。
report-symptoms = 各起始症状的胜率
report-symptoms-note = 按开局拿到的两张症状卡合计点数来分。
report-card = 各卡牌的胜率
report-card-note = 玩家拿到的第一张疗法卡是这张时，最后获胜的比例，不论有没有用掉。卡是从洗好的牌库抽的，所以远高于平均的卡，在这些电脑手上就是太强。从没拿过疗法卡的玩家不列入。
