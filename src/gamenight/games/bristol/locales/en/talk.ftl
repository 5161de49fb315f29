## Remarks: the bare words, for a speech bubble

remark-claim-healthy = I am healthy
remark-claim-plague = I have the plague
remark-claim-symptoms = I hold { SAY("spoken", $symptoms) }
remark-suspect = I suspect { NAME($pawn) }
remark-trust = I trust { NAME($pawn) }
remark-urge-push = Push { NAME($pawn) }!
spoken-1 = a 1
spoken-2 = a 2
spoken-3 = a 3
spoken-4 = a 4

## The same, as lines of the log

event-claim-healthy = { NAME($speaker) }: “{ remark-claim-healthy }”
event-claim-plague = { NAME($speaker) }: “{ remark-claim-plague }”
event-claim-symptoms = { NAME($speaker) }: “{ remark-claim-symptoms }”
event-suspect = { NAME($speaker) }: “{ remark-suspect }”
event-trust = { NAME($speaker) }: “{ remark-trust }”
event-urge-push = { NAME($speaker) }: “{ remark-urge-push }”

## Why a bot would take an action in your seat

why-avoid-outbreak = Your cart is about to have an outbreak, and throwing its rats again may stop it.
why-speed-cart = Each die that lands on your cart’s colour moves you one space nearer the gate.
why-slow-leader = This takes dice away from the leading cart, so it will probably move less.
why-slow-chaser = This takes dice away from a cart that could beat yours to the gate.
why-infect-rival = More rats could give a rival cart an outbreak, and a cart with the plague cannot win.
why-harmless-throw = You must do something, and these dice matter least to you.
why-keep-dice = Another throw is more likely to hurt you than to help.
why-lock-dice = These dice suit you, and once locked nobody can throw them this round.
why-draw-remedy = Nothing else gains much just now, and a remedy may save you later.
why-check-ghost = If { NAME($ghost) } has the plague its whole cart is lost, so it pays to look.
why-take-front = Nobody can push you from the front seat, and only from there can you dash.
why-prepare-dash = You can only dash from the front seat, so take it now to reach the cart ahead.
why-board-leader = The cart ahead should reach the gate first, and its riders look healthy enough.
why-flee-outbreak = Your cart is about to have an outbreak, and this gets you off it in time.
why-leave-suspects = Someone on your cart may have the plague, which would put you out at the gate.
why-better-cart = The cart that you land on has a better chance of escaping than yours.
why-sink-cart = You have the plague, so a cart with you aboard cannot escape.
why-push-suspect = { NAME($rider) } may have the plague, and one sick rider puts the whole cart out.
why-thin-cart = With { NAME($rider) } out of the way, there is less to go wrong for you.
why-spread-suspect = { NAME($rider) } may have the plague, and would carry it to another cart.
why-whip-move = That move would hurt your chances by more than the whip costs.
why-allow-move = That move does you too little harm to be worth a whip.
why-no-whip = You hold no whip, so you can only let it happen.
why-milder-symptoms = Milder cards make it less likely that the next outbreak gives you the plague.
why-keep-mildest = The lower your total, the further you are from the plague.
why-keep-worst = You already have the plague, and bad cards help you pass it on in an outbreak.
why-use-leeches = Leeches let you slip a bad card to a rival cart, or a mild one to your own.
why-thin-own-pile = A mild card in your cart’s pile makes its next outbreak less dangerous.
why-poison-cart = A bad card there may give someone the plague in that cart’s next outbreak.
why-dump-symptom = One card must go somewhere, and there it does you the least harm.
why-save-remedies = None of your remedies is worth spending now, so keep them for later.
