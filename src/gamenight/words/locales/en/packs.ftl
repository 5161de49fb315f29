## gamenight pack

pack-new = Wrote { $file }. Change it, then run: gamenight pack check { $file }
pack-note = Note: { $note }
pack-sound = { $name } has no mistakes. Cards: { $distinct } different, { $copies } in all.
pack-trying = Playing trial games…
pack-trials = Trial games played to the end: { $games } of { $games }.
pack-endless = trial game { $number } did not end. The cards may take levels away faster than anyone gains them: try fewer curses or weaker monsters.
pack-printed = Wrote { $file }. Open it in a browser, and print it at 100%.

## gamenight simulate --report

report-pack = Pack: { $name }
report-pack-note = How often a player won when they were dealt each of this pack’s cards, beside the average of every card in the game. Small differences take some thousands of games to show.
report-pack-strong = { $count ->
    [0] In these games, none of its cards won more often than luck could explain.
   *[other] Too strong: { $cards }.
  }

## The lobby

packs = Card packs
packs-none = Only the base game’s cards.
packs-count = { $copies } { $copies ->
    [1] card
   *[other] cards
  }
packs-preview = See the cards
packs-add = Add
packs-remove = Remove
packs-upload = Upload your own cards
packs-upload-note = A CSV or TOML file of up to { $kilobytes } KB.
packs-too-large = That file is over { $kilobytes } KB. Split it into several packs.
