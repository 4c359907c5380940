sheet-hands = Hands
sheet-figures = Figures
replay-last = Replay the last hand
filter-mine = Mine
filter-big = Big pots
all-games = All games
no-hands = No such hands yet.
earlier-hands = Earlier hands
earlier-hand = The hand before
later-hand = The hand after
hand-title = Hand { $number }
step = Step
step-back = A step back
step-on = A step on
replay-play = Play
back-to-turn = Your turn →
share-hand = Share this hand
share-hand-note = Whoever opens the link sees only the cards that they saw at the table. It lets them in to the table too.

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
left-out-bomb-pot = Bomb pots
left-out-run-twice = Run twice
left-out-straddle = A straddle after a button blind
left-out-other = Would replay differently
left-out-kept = JSON holds every hand.

open-file = Replay a file
choose-file = Choose a file
open-file-note = Choose a file of PokerStars, PokerNow, Open Hand History, PHH or vabank, or a zip of them. You can also drop it on any page.
encoding = The file's encoding
encoding-detected = Names garbled? Choose the encoding
encoding-cp1251 = Cyrillic (Windows-1251)
encoding-cp1252 = Western (Windows-1252)
chips-scaled = amounts × { $scale }
replay-stops = The record breaks the rules, and stops there: { $why }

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
error-unreadable = This hand cannot be read: { $why }
file-unknown-game = Line { $line }: this room does not deal { $game }.
file-cancelled = Line { $line }: this hand was cancelled.
file-cut-off = Line { $line }: this hand is cut off.
file-mismatch = Line { $line }: the file’s result is not what the cards give.
file-other-site = This is a file of { $site }. Only PokerStars, PokerNow, Open Hand History and PHH can be read.
file-tournament-summary = This is a PokerStars tournament summary. Choose the file with the hands.
file-ledger = This is a PokerNow ledger. Download the table’s full log instead.
file-language = This PokerStars file is not in English. Choose English for hand histories in the PokerStars client.
file-office = This is a spreadsheet’s or a document’s own file. Save it as CSV or as text.
error-cannot-export = This format cannot hold these hands. JSON holds them all.
error-no-such-route = The server does not know this address.
error-proxy = The server cannot be reached just now (error { $status }). Try again.
error-proxy-too-large = That is too big for this server.
