# The table's score, and the honours of `analysis/deeds.py`.

score-attacks = { $by } has cursed { $victim } { $count ->
    [one] once
    [2] twice
   *[other] { $count } times
  }

honour-curser = Evil Eye
honour-fact-curser = Landed { $count } curses on the others
honour-slayer = Pest Control
honour-fact-slayer = Beat { $count } monsters
honour-corpse = Frequent Dier
honour-fact-corpse = Died { $count ->
    [one] once
    [2] twice
   *[other] { $count } times
  }
honour-meddler = Just Trying to Help
honour-fact-meddler = Played { $count } cards during other people’s fights
honour-cursed = Curse Magnet
honour-fact-cursed = Was struck by { $count } curses
honour-helper = Hired Muscle
honour-fact-helper = Joined { $count } fights as the helper
honour-runner = Tactical Retreater
honour-fact-runner = Got away from { $count } monsters
honour-caught = Monster Snack
honour-fact-caught = Was caught { $count } times
honour-faller = Down the Stairs
honour-fact-faller = Lost { $count } levels
honour-seller = Everything Must Go
honour-fact-seller = Sold items for { $count } gold
honour-donor = Reluctant Saint
honour-fact-donor = Gave { $count } cards from hand to charity
honour-troublemaker = Asking for It
honour-fact-troublemaker = Looked for trouble { $count } times
honour-looter = Sticky Fingers
honour-fact-looter = Looted { $count } rooms
honour-so-close = So Close
honour-fact-so-close = Finished at level { $count }, one short of winning
honour-pacifist = Friend to Monsters
honour-fact-pacifist = Did not beat a single monster
honour-uncursed = Lucky Socks
honour-fact-uncursed = Was never struck by a curse
honour-uncaught = Slippery Customer
honour-fact-uncaught = Was never caught by a monster
honour-loner = Not My Problem
honour-fact-loner = Never joined a fight as the helper
honour-hunter = Part-Time Hero
honour-fact-hunter = Beat { $count ->
    [one] one monster
   *[other] { $count } monsters
  }
honour-kicker = Never Knocks
honour-fact-kicker = Opened { $count ->
    [one] one door
   *[other] { $count } doors
  }
honour-keeper = Might Need It Later
honour-fact-keeper = Never sold an item
honour-survivor = Still Breathing
honour-fact-survivor = Never died
honour-tourist = Dungeon Tourist
honour-fact-tourist = Finished at level { $count }
