stage-skip = Tap to go on
stage-died = R.I.P.
stage-fight-handed-over = Mine now!
stage-sale-failed = Not so fast!
stage-declaration-cancelled = Not so fast!
stage-game-ended = Top munchkin!
