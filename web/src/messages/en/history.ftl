sheet-hands = Hands
sheet-figures = Figures
replay-last = Replay the last hand
my-hands = My hands
review-night = Review my play
back-to-turn = Your turn →
filter-mine = Mine
filter-big = Big pots
all-games = All games
no-hands = No such hands yet.
earlier-hands = Earlier hands
hand-title = Hand { $number }

download-hand = Download this hand
download-night = Download all hands
export-pokerstars = PokerStars
export-phh = PHH
export-json = JSON
export-note = Trackers read the PokerStars text. JSON has every game, and all that is needed to check the deal.
left-out =
    The { $format } file lacks { $count } { $count ->
        [one] hand
       *[other] hands
    } that this format cannot hold.
left-out-game = A game or a limit that it lacks
left-out-double-board = Double boards
left-out-bounty = Hands that paid a 7-2 bounty
left-out-bomb-pot = Bomb pots
left-out-run-twice = Run twice
left-out-straddle = A straddle after a button blind
left-out-other = Would replay differently
left-out-kept = JSON holds every hand.

open-file = Replay a file

figure-hands = Hands
figure-vpip = VPIP
figure-showdowns = Showdowns won
figure-fouls = Fouls
figure-royalties = Royalties
figure-fantasylands = Fantasylands
all-in-luck = All-in luck
all-in-luck-note =
    Chips won beyond what the odds were worth, over { $count } { $count ->
        [one] all-in
       *[other] all-ins
    } with cards to come.

error-no-such-hand = There is no such hand.
error-no-such-night = You have no finished hand here.
error-may-not-bring = This room keeps hands only for those who play in it.
error-no-such-decision = There is no such decision in this hand.
error-unreadable = This hand cannot be read: { $why }
error-cannot-export = This format cannot hold these hands. JSON holds them all.
error-no-such-route = The server does not know this address.
error-proxy = The server cannot be reached just now (error { $status }). Try again.
error-proxy-too-large = That is too big for this server.
