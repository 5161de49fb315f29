## gamenight simulate --report

report-mean-length = 平均輪數
report-median-length = 輪數中位數
report-length = 遊戲長度
report-length-note = 各輪數的對局占多少比例。直線是 95% 信賴區間。
report-plague = 瘟疫與逃脫
report-plague-note = 幽靈算是馬車的乘客，但不算玩家。
report-plague-escape = 有玩家逃出城的對局
report-plague-clean-gate = 最先載人到城門的馬車全車健康
report-plague-escaped = 逃出城的玩家
report-plague-caught = 感染瘟疫的玩家
report-plague-any-plague = 有玩家感染的對局
report-race = 馬車競速
report-race-note = 以第一輛出城的馬車為準，空車也算。
report-race-leader-holds = 半途領先的馬車最先出城
report-race-close-finish = 下一輛馬車離城門兩格以內
report-health = 健康與勝率
report-health-note = 依玩家在遊戲結束時的狀態來分。
report-health-healthy = 健康
report-health-plagued = 感染瘟疫
report-cart = 各起始馬車的勝率
report-cart-note = 座位是隨機抽的。白色馬車起跑時最前面，紫色最後面。
report-symptoms = 各起始症狀的勝率
report-symptoms-note = 依開局拿到的兩張症狀卡合計點數來分。
report-card = 各卡牌的勝率
report-card-note = 玩家拿到的第一張療法卡是這張時，最後獲勝的比例，不論有沒有用掉。卡是從洗好的牌庫抽的，所以遠高於平均的卡，在這些電腦手上就是太強。從沒拿過療法卡的玩家不列入。
