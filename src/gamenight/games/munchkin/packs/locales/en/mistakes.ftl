## Where a mistake is

pack-this = This pack
pack-unnamed = Home-made cards
pack-mistakes = { $file } has { $count } { $count ->
    [1] mistake
   *[other] mistakes
  }:
pack-mistake = { $place }: { $text }
pack-row = row { $number }
pack-line = line { $number }
pack-card = card “{ $name }”
pack-and-more = There are more. Mend these, and check again.
pack-near = { $near ->
    [none] {""}
   *[some] {" "}Did you mean “{ $near }”?
  }

## The file

pack-too-large = The file is over { $most } KB. Split it into several packs.
pack-workbook = This is a workbook or an archive. In your spreadsheet, save it as “CSV UTF-8”.
pack-not-text = This is not text in UTF-8, UTF-16, Big5, GB18030 or Windows-1252, or it mixes them. Save it as UTF-8.
pack-which-encoding = The encoding could be { $first } (“{ $one }”) or { $second } (“{ $other }”). Save the file as UTF-8 (in Excel, “CSV UTF-8”).
pack-lost-letters = “{ $word }” lost its letters when the file was saved. Type it again, and save as UTF-8.
pack-no-cards = There are no cards in it. “gamenight pack new” writes a pack to start from.
pack-version = This is format version { $found }, and this gamenight reads version { $known }. Upgrade gamenight, or write { $known }.
pack-too-many-cards = It has { $found } different cards, and a pack may have { $most }. Split it.
pack-too-many-copies = It has { $found } cards counting copies, and a pack may have { $most }. Use fewer copies.
pack-too-many-packs = A game may have at most { $most } packs.
pack-in-two-packs = both “{ $one }” and “{ $other }” have this card. Leave one pack out, or rename the card.
pack-syntax = cannot read “{ $text }” as TOML. Check that words are in quotes, that each quote and bracket is closed, and that lists have commas.
pack-written-twice = “{ $text }” is there twice. Remove or rename one.
pack-too-deep = this is nested more than { $most } deep. Make it simpler.
pack-card-heading = each card needs a heading with its id, such as [{ $kind }.my-card].
pack-no-header = There is neither a header row, such as “kind,name,level”, nor a TOML heading, such as [monster.my-card].
pack-no-column = there is no “{ $column }” column. Add one.
pack-unknown-column = there is no column called “{ $word }”.{ pack-near } To keep a column of your own, start its header with #.
pack-open-quote = a quotation mark in this row is not closed, or text follows it. Inside a quoted cell, write it twice.
pack-stray-cell = “{ $text }” is under no header. If a cell has a comma in it, as in 1,000, put the cell in quotes.
pack-split-number = “{ $text }” was split in two at its comma. Put it in quotes, or leave the comma out.
pack-failed-formula = “{ $text }” is a spreadsheet’s error. It takes a cell that starts with +, - or = for a formula: type ' in front.
pack-left-out = this row starts with #, so the card is left out.
pack-maybe-lost-letters = a ? in “{ $word }” may be a character that was lost when the file was saved. If so, type it again, and save as UTF-8.

## Values

pack-no-name = this is empty. Give the card a name.
pack-id-taken = the id “{ $id }” is taken, in this pack or by the base game. Choose another.
pack-row-taken = another card, in this pack or the base game, already goes by “{ $id }”. Rename it, use the copies column, or give it its own id in an id column.
pack-unknown-word = “{ $word }” is not known here.{ $near ->
    [none] {" "}Choose from: { $choices }.
   *[some] { pack-near }
  }
pack-unknown-term = there is no effect or modifier called “{ $word }”.{ $near ->
    [none] {" "}docs/packs.md lists them.
   *[some] { pack-near }
  }
pack-unknown-phrase = “{ $word }” is not an effect that can be played.{ pack-near } Write such as “lose 2 levels”, “lose headgear” or “die”, and put jokes in the flavour column.
pack-unknown-trait = “{ $word }” is no race, class or sex, in this pack or the base game.{ pack-near }
pack-unknown-tag = no card has the tag “{ $word }”.{ pack-near } Add it to a card’s tags.
pack-is-effect = “{ $word }” happens once. Move it to effects or bad_stuff.
pack-is-modifier = “{ $word }” lasts. Move it to modifiers.
pack-takes-no-value = this takes no value. Write just "{ $word }".
pack-not-a-table = “{ $word }” should be a table in curly brackets, with some of: { $choices }.
pack-not-words = “{ $word }” should be text in quotes.
pack-not-a-number = “{ $word }” is not clearly a whole number. Write one from { $least } to { $most }, in digits and with no point.
pack-out-of-range = { $word } is out of range. Write a number from { $least } to { $most }.
pack-too-long = this has { $length } characters, and may have 1 to { $most }.
pack-too-many-entries = a list may have at most { $most } entries. Shorten it.
pack-too-many-effects = a card may have at most { $most } effects in all. Make it two cards.
pack-too-wordy = its rules text would be over { $most } characters. Make it simpler, or make it two cards.
pack-missing = this is missing. Add it, such as { $example }.
pack-empty = this needs at least one entry.
pack-no-icon = the picture “{ $word }” is not bundled, so the card gets the one for its kind.{ pack-near }

## Cards that cannot work

pack-wrong-kind = “{ $word }” does not apply to the kind “{ $kind }”. Remove it, or use: { $choices }.
pack-not-on-kind = “{ $word }” cannot be used here on the kind “{ $kind }”. Remove it.
pack-does-nothing = it does nothing. Give it an effect or, in a sheet, a bonus.
pack-one-job = this kind of card has one modifier and nothing else. Make it two cards.
pack-effects-or-uses = a card has effects or uses, not both. Move the effects into a use.
pack-wrong-moment = this cannot be used at “{ $moment }”, or not beside other moments. For “when”, choose from: { $choices }.
pack-no-moment = there is no moment at which this card can do all of that. Keep only the first effect, or move it to a one-shot.
pack-obtained-alone = a card that is played when obtained has one use, with no cost, limit or condition. Remove them.
pack-endless-draw = a card that draws as soon as it is drawn could draw for ever. Write when = "calm".
pack-endless-doubles = each double could be doubled again, for ever. Write per = "fight".
pack-cannot-repeat = only discards that pay for a single boost or add_to_roll can be repeated. Remove “repeat”.
pack-needs-a-player = a player has to aim this, so it cannot be a curse or a monster’s doing. Put it on a one-shot, a special card or a power.
pack-must-lead = this is aimed, so it must be the first effect, and the only aimed one. Move it to the front, or to a use of its own.
pack-only-bad-stuff = only a monster’s Bad Stuff can kill. Try drop_to_level = "first".
pack-must-be-plain = this can win the game, so it must be played openly. Put it directly in the effects of a special card or a power.
pack-whose-level = the first effect is aimed at another player, who would get this level. Give it a use of its own.
pack-tax-in-tax = a tax cannot lead to another tax. Use lose or lose_levels.
pack-roles-stay = a race or class cannot be taken by another player. Use lose.
pack-no-roll = “roll” stands for a die that was rolled, and none is. Put this effect inside a roll.

## Printed sheets

pack-print-how = { $cards } cards, 63 × 88 mm. Print at 100% on A4 or Letter, cut along the dashes, and slip each into a sleeve.
pack-print-credit = Pictures: game-icons.net, CC BY 3.0
pack-print-level = Level { $level }
pack-print-reward = { $levels ->
    [1] {""}
   *[other] { $levels } levels,{" "}
  }{ $treasures } { $treasures ->
    [1] treasure
   *[other] treasures
  }
