replay-seat = Seat { $number }: { NAME($seat) }
replay-open = Every secret is open. Add --seat N for what one player knew.
replay-as = Only what { NAME($seat) } knew is told.
replay-secret = [secret] { $line }
replay-secret-of = [only { NAME($seat) } knows] { $line }
replay-untold = (This version has no words for: { $event })
replay-unfinished = The game was ended before anyone had won.
replay-winners = { COUNT($winners) ->
    [0] Nobody won.
   *[other] Won by { NAME($winners) }.
  }
