calculator = Odds
counting = Counting…
clear = Clear
deck = The deck
add-card = Add a card
take-back = Take back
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
share-of-pot = Share of the pot

sheet-hint = Hint
hint-bet = Bet { $amount }
hint-raise = Raise to { $amount }
hint-arrange = Set the cards so
hint-follow = Do that
hint-equity = Your share of the pot at a showdown
hint-price = The share that a call needs
hint-folds = The chance that all fold
reason-value = You are likely ahead of the hands that would call.
reason-semi-bluff = They may fold, and if they call, your hand may still improve.
reason-bluff = A bluff: they should fold often enough to pay for it.
reason-good-price = Your chances are worth the price.
reason-implied-odds = Your chances fall a little short, but later bets make up for it.
reason-bad-price = Your chances are not worth the price.
reason-hard-to-play = Your chances would do, but not through the bets still to come.
reason-check = A bet would gain nothing here.
reason-bring-in = The hand is too weak to complete.
reason-stand-pat = No draw leaves better chances than the hand you have.
reason-draw = Drawing to the rest leaves the best chances.
reason-throw = The other cards have the best chances together.
reason-usual = This is the usual move.

error-warming = The server is preparing to count. On its first start that takes about half a minute.
error-busy = The server is busy. Try again.
error-no-hints = Hints are only for a table with no other person.
error-no-odds = This game has no pot to share.
error-hand-count = Give from { $least } to { $most } hands.
error-too-many-cards = Hand { $hand } may have at most { $most } cards.
error-board-size = The board may have at most { $most } cards.
error-deck-short = The deck runs short: { $needed } needed, { $left } left.
error-draw-count = This game does not have so many draws.
error-empty-range = The other cards leave no hand in range { $hand }.
error-no-ranges = This game has no ranges: give cards.
error-ranges-clash = These ranges cannot be dealt together.
error-too-much-work = There are too many deals to count exactly.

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
error-number-range = Give a number from { $least } to { $most }, such as 7.5.
error-bad-stay-value = A stay is worth a number of points from 0 up.
error-unsupported-variant = There is no advice for this variant.
error-fantasyland-size = A Fantasyland has from { $least } to { $most } cards.
error-rows-full = The rows are full, so no turn is left.
error-turn-cards =
    This turn deals { $deal } { $deal ->
        [one] card
       *[other] cards
    }, and you have given { $count }.
error-bad-others = The opponents’ rows cannot be read.
error-bad-layout = The rows cannot be read.
error-too-many-opponents = There can be at most { $most } opponents.
error-too-few-cards = The deck runs short: { $needed } needed, { $left } left.
error-set-count =
    { $opponent ->
        [0] Your rows
       *[other] The rows of opponent { $opponent }
    } hold { $count } { $count ->
        [one] card
       *[other] cards
    }. Between turns they hold one of { $counts }.

hint-foul = The chance of a foul
hint-fantasyland = The chance of Fantasyland
hint-front = The front beats the house’s
hint-back = The back beats the house’s
reason-fantasyland = This reaches Fantasyland more often than the other good moves.
reason-avoid-foul = This fouls less often than the other good moves.
reason-royalties = This earns more royalties than the other good moves.
reason-stay = This stays in Fantasyland.
reason-most-points = All in all, this has the most points to expect.
reason-certain-foul = Every layout fouls.
reason-house-way = No setting does better than the house way.
reason-beats-house-way = This setting wins more than the house way.
reason-least-stake = The odds are with the house, so stake the least.
reason-even-game = The game is even, and no stake is better than another.
