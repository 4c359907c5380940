add-hand = Add a hand
remove-hand = Remove this hand
range = range
range-example = or TT+, AKs
odds-help = Tap cards to deal them. An empty place is a random card.
odds-help-draw = Tap the cards that each hand keeps. An empty place is drawn to.

grid = Grid
grid-of = Range of hand { $number }
grid-size =
    { $count } { $count ->
        [one] combo
       *[other] combos
    }, { $share }
grid-help = Tap or drag to add hands, and again to remove them. Suited hands are above the pairs.
grid-weight = Weight to paint with
grid-best = Best hands
grid-clear = Reset
grid-done = Done

error-bad-range =
    { $why ->
        [ten] In “{ $term }” the Russian Т could be an ace or a ten. Write A or 10.
        [clubs] In “{ $term }” the Russian к could be a king or clubs. Part a range by commas, or write ♣.
        [pair] “{ $term }” is not a range: a pair is neither suited nor offsuit.
        [ends] “{ $term }” is not a range: its ends must be of one kind, as in 55-99 or A5s-A2s.
        [percent] “{ $term }” is not a range: give a share above 0% and up to 100%.
        [weight] “{ $term }” has no weight from 0 to 100%. Write it like KK:0.5 or [50]KK[/50].
        [comma] In “{ $term }” the comma could end a weight or be part of it. Write a point, as in KK:0.75.
        [empty] The range “{ $term }” has no hands.
       *[form] “{ $term }” is not a range. Write ranges like TT+, AKs, A5s-A2s, KK:0.5 or 15%.
    }
