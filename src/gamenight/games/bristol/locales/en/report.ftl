## gamenight simulate --report

report-mean-length = Mean rounds
report-median-length = Median rounds
report-length = Game length
report-length-note = The share of games that lasted each number of rounds. Thin lines are 95% intervals.
report-plague = Plague and escape
report-plague-note = Ghosts count as riders of a cart, but never as players.
report-plague-escape = Games in which players escaped
report-plague-clean-gate = First occupied cart at the gate was healthy
report-plague-escaped = Players who escaped
report-plague-caught = Players who caught the plague
report-plague-any-plague = Games in which a player caught it
report-race = The race
report-race-note = Shares of games, judged when the first cart leaves town, empty or not.
report-race-leader-holds = The halfway leader left first
report-race-close-finish = The next cart was at most two spaces from the gate
report-health = Wins by health
report-health-note = By how a player ended the game.
report-health-healthy = Healthy
report-health-plagued = Plagued
report-cart = Wins by starting cart
report-cart-note = Seats are drawn at random. White starts in front, and purple behind.
report-symptoms = Wins by starting symptoms
report-symptoms-note = By the total of the two symptoms that a player was dealt.
report-card = Wins by card
report-card-note = How often a player won when this was the first remedy card that they got, whether or not they used it. It comes off a shuffled deck, so a card far above the average is too strong in these bots’ hands. Players who never got a remedy are left out.
