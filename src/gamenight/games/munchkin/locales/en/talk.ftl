## Remarks: the bare words, for a speech bubble

remark-quip = { $line ->
    [too_easy] Was that the monster, or its lunch?
    [good_luck] Can I have your boots when you die?
    [nothing_personal] Oops, my hand slipped.
    [revenge] You’re going in my little book.
    [help] Help! I’m too pretty to die!
    [mercy] Don’t look at me, I’m harmless!
    [pay_more] Friendship costs extra.
    [stop_them] Somebody stop them!
    [thanks] Best friends! For now.
    [ouch] Who shuffled this deck?
    [retreat] I just remembered I left the oven on.
   *[well_played] Disgraceful. Well played.
}

## The same, as a line of the log

event-quip = { NAME($speaker) }: “{ remark-quip }”
