## Remarks: the bare words, for a speech bubble

remark-quip = { $line ->
    [too_easy] 就這？我還沒熱身耶
    [good_luck] 你安心地去吧，裝備我幫你顧
    [nothing_personal] 哎呀，手滑了
    [revenge] 很好，這筆帳我記下了
    [help] 救命啊！大大求罩！
    [mercy] 別搞我啦，我只是路過的
    [pay_more] 談感情傷錢，再加一點啦
    [stop_them] 要贏了啦，快擋一下！
    [thanks] 你是我最好的朋友（暫時）
    [ouch] 這牌到底是誰洗的啦！
    [retreat] 我家瓦斯沒關，先閃了
   *[well_played] 太賤了，我欣賞
}

## The same, as a line of the log

event-quip = { NAME($speaker) }：「{ remark-quip }」
