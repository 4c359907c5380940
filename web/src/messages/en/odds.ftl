calculator = Odds
counting = Counting…
clear = Clear
deck = The deck
take-back = Take back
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
error-too-much-work = There are too many deals to count exactly.

error-number-range = Give a number from { $least } to { $most }, such as 7.5.
error-unsupported-variant = There is no advice for this variant.
error-bad-layout = The rows cannot be read.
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
