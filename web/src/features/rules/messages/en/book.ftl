contents = Contents
contents-basics = First steps
contents-hands = Hand rankings
contents-evening = At the table
see-also = See also
this-game = This game
to-hands = Hands
to-contents = All rules
player-letters = ABCD
player = Player { $letter }

## A table's own rules

this-table = At this table
table-explained = What these rules mean
table-changes = The host has changed the settings: the new ones apply from the next hand.
table-limit = Limit
table-blinds = Blinds
table-blind = Blind
table-bets = Bets
table-least-bet = Small bet
table-bring-in = Bring-in
table-ante = Ante
table-point = A point
table-stake = Least stake
table-rise = Stakes rise
table-cap = Fixed-limit cap
table-straddles = Straddles
table-twice = Run it twice
table-double = Double board
table-rabbit = Rabbit hunt
table-bounty = 7-2 bounty
table-bomb-pots = Bomb pots
table-middle-stay = Middle row
table-format = Format
table-length = Length
table-order = Order
table-choice = To choose from
table-each-game = Each game
table-clock = Clock
rule-off = no
chips =
    { $count ->
        [one] { $count } chip
       *[other] { $count } chips
    }
hands =
    { $count ->
        [one] { $count } hand
       *[other] { $count } hands
    }
every-hands =
    { $count ->
        [1] every hand
       *[other] every { $count } hands
    }
every-minutes =
    { $count ->
        [1] every minute
       *[other] every { $count } minutes
    }
rise-and-next = { $every }; next { $next }
ante-paid-by-each = { $amount } from each
ante-paid-by-button = { $amount } from the button
ante-paid-by-big-blind = { $amount } from the big blind
cap-of = { $count } bets a round
straddles-on = allowed
twice-on = if all in the hand agree
double-always = in every hand
double-bomb-pots = in bomb pots
rabbit-on = any player of the hand may ask
bounty-of = { $amount } from each
bomb-ante =
    { $blinds ->
        [one] ante { $blinds } big blind
       *[other] ante { $blinds } big blinds
    }
bomb-pots-every = { $every }, { bomb-ante }
bomb-pots-called = if the host calls one
middle-stay-on = can stay in Fantasyland
middle-stay-off = cannot stay in Fantasyland
middle-stay-usual = stays as each game has it
format-of-cash = cash game, stack { $stack }
format-of-freezeout = freezeout, stack { $stack }
format-of-points = for points
orbit = one orbit
clock-and-bank = { $turn } s a turn, time bank { $bank } s
clock-alone = { $turn } s a turn
clock-off = none
table-button = Button
button-stays = stays while anyone is in Fantasyland
clock-slow = slow match, { $time } a move
table-rebuys = Rebuys
rebuys-up-to = up to a stack of { $stack }
format-of-tournament = tournament, stack { $stack }
