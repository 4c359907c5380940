nights = Nights
no-own-hands = No hands yet. Those that you play here will appear by themselves.
gathering = Gathering the hands that you played here: { $count } to go.
review-this-night = Review this night
bring-note = Played elsewhere? Add your PokerNow logs, PokerStars files, Open Hand History or PHH, or a zip of them.
bring-files = Add files
brought-so-far = Only you can see your hands. Added from files: { $count } of at most { $most }.
reading-file =
    Reading { $name }{ $left ->
        [0] …
       *[other] , with { $left } more to go…
    }
which-are-you = The file does not say whose it is. Which player are you?
import-added = Hands added: { $count }.
import-doubles = Already here: { $count }.
import-no_room = No room for: { $count }. Delete some nights to add them.
import-without_me = Played without you: { $count }.
import-faults = Left out: { $count }.

games-in-big-blinds = All games with betting
games-in-points = All open-face games
games-in-stakes = All Pai Gow games
counting-luck = Counting the luck in your all-ins…
without-luck = Without all-in luck
results-graph = Your results over time
too-few = too few hands
interval-note = Under each figure is the range that the true one lies in, 19 times out of 20, and n, the hands or chances that it rests on.
by-position = By position
by-game = By game
position-early = Early
position-middle = Middle
position-cutoff = Cutoff
position-button = Button
position-small-blind = Small blind
position-big-blind = Big blind
position-bring-in = Bring-in
position-first = First
position-other = Other

stat-won =
    { $measure ->
        [big-blinds] Big blinds
        [points] Points
       *[stakes] Stakes
    } per 100 hands
    .short = Per 100
stat-won-without-luck = The same without all-in luck
    .short = No luck
stat-entered = Hands entered (VPIP)
    .short = VPIP
stat-raised = Hands raised (PFR)
    .short = PFR
stat-three-bet = Three-bets
    .short = 3-bet
stat-continuation-bet = Continuation bets
    .short = C-bet
stat-showdown = Went to showdown
    .short = Showdown
stat-showdown-won = Showdowns won
    .short = Won it
stat-foul = Fouls
    .short = Fouls
stat-fantasyland = Fantasylands earned
    .short = Fantasyland
stat-stay = Stays in Fantasyland
    .short = Stays
stat-royalties = Royalties a hand
    .short = Royalties
