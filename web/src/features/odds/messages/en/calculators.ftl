add-card = Add a card
hand-number = Hand { $number }
dead-cards = Dead cards
draws-left = Draws to come
odds-win = wins
odds-tie = ties
odds-scoop = scoops
odds-low = low
odds-badugi = badugi
odds-exact =
    Exact, over { $count } { $count ->
        [one] deal
       *[other] deals
    }.
odds-sampled =
    From { $count } random { $count ->
        [one] deal
       *[other] deals
    }, to within { $error }.
address-unreadable = Part of this link cannot be read, and is left out.
error-no-odds = This game has no pot to share.
error-hand-count = Give from { $least } to { $most } hands.
error-too-many-cards = Hand { $hand } may have at most { $most } cards.
error-board-size = The board may have at most { $most } cards.
error-deck-short = The deck runs short: { $needed } needed, { $left } left.
error-draw-count = This game does not have so many draws.
error-empty-range = The other cards leave no hand in range { $hand }.
error-no-ranges = This game has no ranges: give cards.
error-ranges-clash = These ranges cannot be dealt together.
a-turn = A turn
my-rows = My rows
opponent-number = Opponent { $number }
add-opponent = Opponent
remove-opponent = Remove opponent { $number }
stay-value = A stay is worth, in points
does-stay = Stays in Fantasyland
does-not-stay = Does not stay
expected-points = { $points } points
turn-help = Give the turn’s cards, and the rows so far. The ways to set them are ranked by the points to expect.
fantasyland-help = Give 13 to 17 cards, and get the layout with the most royalties.
error-bad-stay-value = A stay is worth a number of points from 0 up.
error-fantasyland-size = A Fantasyland has from { $least } to { $most } cards.
error-rows-full = The rows are full, so no turn is left.
error-turn-cards =
    This turn deals { $deal } { $deal ->
        [one] card
       *[other] cards
    }, and you have given { $count }.
error-bad-others = The opponents’ rows cannot be read.
error-too-many-opponents = There can be at most { $most } opponents.
error-too-few-cards = The deck runs short: { $needed } needed, { $left } left.
