stage-skip = 點一下繼續
stage-died = 領便當
stage-fight-handed-over = 這隻歸我了！
stage-sale-failed = 想得美！
stage-declaration-cancelled = 想得美！
stage-game-ended = 小白之王！
