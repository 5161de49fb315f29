## Labels on a card's face, and in its sheet.

kind-short = { $kind ->
    [one_shot] One-shot
    [enhancer] Enhancer
    [level] Level
    [mix] Mix
    [special] Special
   *[other] { SAY("kind", $kind) }
  }
card-read-out = {". "}{ SAY("kind", $kind) }{ $level ->
    [none] {""}
   *[some] , level { $level }
  }:
card-previous = Previous card
card-next = Next card
