# The sentences that a game's page is made of. In a `.text`, each line is a paragraph and _this_ is a term.

seats-for = { $fewest }–{ $most } players
deck-of = { $cards } cards
deck-with-jokers =
    { $cards } cards and { $jokers ->
        [one] a joker
       *[other] { $jokers } jokers
    }
usually-no = usually no limit
usually-pot = usually pot limit
usually-fixed = usually fixed limit
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
how-it-goes = How a hand goes
who-wins = Who wins

## Games with betting rounds

forced-title = Forced bets
forced-ante = Everyone pays an ante.
forced-blinds = The two players left of the button post the small and the big blind.
forced-button-blind = The button posts the only blind, and the player on its left acts first, heads-up too.
forced-bring-in =
    Once the cards are dealt, the { $low ->
        [yes] highest
       *[no] lowest
    } face-up card must post the bring-in.
step-deal-down =
    Everyone gets { $more ->
        [yes] { $count } more
       *[no] { cards }
    } face down.
step-deal-up =
    Everyone gets { $more ->
        [yes] { $count } more
       *[no] { cards }
    } face up.
step-deal-both =
    Everyone gets { $down ->
        [one] { $down } card
       *[other] { $down } cards
    } face down and { $up } face up.
step-board =
    { $count ->
        [one] { $count } shared card is
       *[other] { $count } shared cards are
    } turned up.
step-throw = Then everyone throws away { cards }.
step-draw = Swap any of your cards, or none.
step-bet = A round of betting.
step-bet-small = Betting, at the small bet.
step-bet-big = Betting, at the big bet.
step-showdown = Those still in compare hands. If all but one have folded, that player wins without showing.
pot-is-split = The pot is split in half, and each half has its own best hand. You can win both, with the same cards or with different ones.
use-exactly = You must use exactly { $own } of your own cards and { $shared } shared ones.
use-any = Use any { $size } cards out of your { $own } and the { $shared } shared.
use-best = You play { $size } of your { $own } cards.
no-flush-2-3 = So a flush needs two of the suit in your hand and three on the board. Five split any other way are no flush.
your-cards = Your cards
shared-cards = Shared cards
for-example = For example, { $hand }.
you-have = The bright cards play: { $hand }.

stud-order = Who acts first
    .text =
        { $low ->
            [yes] The highest face-up card brings in, with the ace low.
           *[no] The lowest face-up card brings in, with the ace high.
        } Between equal ranks the suits decide, from low to high: ♣ ♦ ♥ ♠. That player may complete to the small bet instead.
        On later streets { $low ->
            [yes] the lowest face-up cards act first.
           *[no] the best face-up cards act first; straights and flushes do not count for this.
        } A tie goes to the player nearest the dealer’s left. An open pair does not double the bet.
stud-runs-out = If too few cards are left for the last street, one face-up card is shared by all.
drawing = Drawing
    .text =
        Players draw in turn from the button’s left, all-in players too. Everyone sees how many cards you take, but not which.
        If the deck runs out, folded hands and discards are shuffled into a new one. You never get back the cards that you have just thrown.
throwing = Throwing a card
    .text = Everyone still in throws at the same time, face down, all-in players too. No card comes in its place.

## Open-face

book-row-top = Top
    .of = the top
    .in = On top
book-row-middle = Middle
    .of = the middle
    .in = In the middle
book-row-bottom = Bottom
    .of = the bottom
    .in = At the bottom
or-higher = { $hand } or better
or-lower = { $hand } or better
low-to = { $top }-high low
ofc-aim = The rows
    .text = There is no betting. You set { cards } in rows, and each row plays for points against the same row of every opponent.
may-not-beat = It may not beat { $row }.
must-be = It must be a { $hand }.
three-cards = Only a high card, a pair and three of a kind count here.
ofc-deal = You get { $deal } cards.
ofc-deal-again =
    Then, { $times } times, you get { $deal ->
        [one] { $deal } card.
       *[other] { $deal } cards.
    }
ofc-place-all =
    { $place ->
        [one] Set it in any row that has room.
       *[other] Set them all, in any rows.
    }
ofc-place-some = Set { $place } and throw away { $thrown }, unseen.
ofc-compare = When all rows are full, the hands are scored.
ofc-in-turn = Players set their cards face up, in turn from the button’s left. Once you confirm, a card stays where it is.
ofc-wild = Jokers
    .text =
        A joker is any card that is not already in its row, so there is no five of a kind.
        You need not name it. At scoring the jokers make the best bottom, then the best middle that does not foul, then the best such top.
ofc-foul = Fouls
    .text =
        A hand that breaks a rule of the rows is a _foul_. It loses { points } to each opponent and pays their royalties; it earns no royalties and no Fantasyland. Two fouls exchange nothing.
        Equal rows are no foul. The top is compared as far as it has cards: Q-Q-5 may stand over Q-Q-5-3-2, but Q-Q-A may not stand over Q-Q-K-7-2.
foul-by-order = A foul: the { $row } beats { $other }
foul-by-qualifier = A foul: the { $row } does not qualify
ofc-score = Scoring
    .text = Each pair of players settles on its own: 1 point for each row won, { $scoop } more for a _scoop_ of every row, and the difference in royalties.
royalty-of = royalty { $count }
ofc-worked =
    Player { $letter } scores: { $rows }, { $scoop ->
        [0] { "" }
       *[other] scoop { $scoop },{ " " }
    }royalties { $royalties }. In all, { $total }.
ofc-royalties = Royalties
    .text = Strong rows earn extra points from every opponent, even when the row itself loses. A foul earns none.
royalty-hand = Hand
usual-royalties = The usual table
fantasyland = Fantasyland
    .text =
        In _Fantasyland_ you get all your cards at once, set { $count } face down and throw away any others. Opponents see your rows only at scoring.
        A hand that does not foul earns it for the next deal:
fantasyland-entry = { $where }, { $hand }:
fantasyland-both-ways = Both at once: { cards } more.
staying = Staying in Fantasyland
    .text = Inside Fantasyland it takes more to earn another. Any of these will do:
staying-by = { $where }, { $hand }
staying-cards = A stay deals { cards }.
staying-as-before = A stay deals as many cards as before.
staying-at-most = You can play at most { $count } in a row, the first included; then comes an ordinary hand.
staying-for-ever = You can stay any number of times.
staying-option-on = The stay by the middle row is a house rule, and the host can turn it off.
staying-option-off = The middle row earns no stay, unless the host turns on that house rule: then { $hand } will do.

## Pai Gow

book-row-front = Front
book-row-back = Back
pai-gow-stake = Everyone stakes at once, before seeing any cards: at least the table’s minimum, or all they have.
pai-gow-deal = Everyone gets { cards }. There is no more betting, and no draw.
pai-gow-show = All cards are turned up, and each player’s best five play.
pai-gow-pot = Who wins
    .text = The best hand takes the pot; equal hands share it. From each opponent you can win no more than you staked yourself, so unequal stakes make side pots.
casino-deal = You get { cards }, and so does the house.
casino-set = Set { $front } in front and { $back } behind. The front may not outrank the back.
casino-compare = The house sets its cards by fixed rules, the house way. Front plays against front, and back against back.
casino-pays = Who wins
    .text =
        _Both hands won:_ you win your stake less a commission of { $commission }%, which is rounded down.
        _One hand won:_ a push, and your stake comes back.
        _Neither:_ you lose your stake.
        A tie in a hand goes to the house. Its bank has no limit, and it has its own line in the ledger.

## Mixes

mix-order = The games, in order
mix-turns = How the games change
    .text =
        Each game lasts one _orbit_: as many hands as there are players when it starts. The host can set a number of hands instead. After the last game the first comes again.
        No-limit and pot-limit games use a big blind of half the small bet. The button and the blinds wait during stud.
