## Remarks: the bare words, for a speech bubble

remark-quip = { $line ->
    [too_easy] 就这？我还没热身呢
    [good_luck] 你安心地去吧，装备我替你保管
    [nothing_personal] 哎呀，手滑了
    [revenge] 很好，这笔账我记下了
    [help] 救命啊！大佬求带！
    [mercy] 别搞我啦，我只是路过的
    [pay_more] 谈感情伤钱，再加一点啦
    [stop_them] 要赢了啦，快挡一下！
    [thanks] 你是我最好的朋友（暂时）
    [ouch] 这牌到底是谁洗的啊！
    [retreat] 我家煤气没关，先闪了
   *[well_played] 太损了，我欣赏
}

## The same, as a line of the log

event-quip = { NAME($speaker) }：“{ remark-quip }”
