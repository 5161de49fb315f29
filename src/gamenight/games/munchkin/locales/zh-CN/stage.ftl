stage-skip = 点一下继续
stage-died = 领盒饭
stage-fight-handed-over = 这只归我了！
stage-sale-failed = 想得美！
stage-declaration-cancelled = 想得美！
stage-game-ended = 小白之王！
