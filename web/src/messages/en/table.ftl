connecting = Connecting…
reconnecting = Reconnecting…
nothing-lost = Your seat and cards are kept.
paused = Paused
now-playing = Now playing
your-turn = Your turn
to-act = to act
my-controls = My controls
waiting-for =
    { $count ->
        [1] Waiting for { $name }
       *[other] Waiting for { $count } players
    }
menu = Menu
rules = Rules
chat = Chat
the-host = Host
the-house = House
the-button = Button
a-bot = Bot

hands-left =
    { $count ->
        [0] No hands left
        [1] Last hand
       *[other] { $count } hands to go
    }
extra-hand = Extra hand
next-game =
    { $count ->
        [0] Next hand
        [one] { $count } more hand
       *[other] { $count } more hands
    } → { $game }
rise-in-hands =
    { $count ->
        [0] Next hand
        [one] After { $count } more hand
       *[other] After { $count } more hands
    } ↑ { $stakes }
rise-in-minutes = In { $count } min ↑ { $stakes }
bomb-pot-next = A bomb pot is next
settings-next = New settings next hand

pot = Pot
pot-of = The pot is { $amount }
pots = in { $count } pots
cards-face-down =
    { $count ->
        [one] One card face down
       *[other] { $count } cards face down
    }
face-up = Face up:
card-chosen = { $card }: chosen
card-kept = { $card }: kept
main-pot = Main pot
    .short = Main
side-pot = Side pot { $number }
    .short = Side { $number }
side-pots = The main pot and the side pots
run = board { $number }
half-high = high
half-low = low
half-badugi = badugi
no-low = no low
won-unseen = Without a showdown
won-others-mucked = The others mucked
won-alone = Nobody else was in it
results = Results
board = Shared cards
bet-of = The bet of { $name }:
cards-drawn = Cards drawn:
sit-here = Sit here
bot-here = + Bot
empty-chair = Empty

status-left = Left
status-invited = Invited
status-away = Away
status-offline = Offline
status-waiting = Waits
status-muted = Muted
status-removed = Removed by the host
status-buys = Rebuys
status-corrected = Corrected
all-in = All-in
move-ante = Ante
    .long = the ante
move-small-blind = Blind
    .long = the small blind
move-big-blind = Blind
    .long = the big blind
move-straddle = Straddle
    .long = a straddle
move-post = Blind
    .long = a missed blind
move-bring-in = Bring-in
    .long = the bring-in
move-stake = Stake
    .long = a stake
move-fold = Fold
move-check = Check
move-call = Call
move-bet = Bet
move-raise = Raise
move-complete = Complete
move-muck = Muck
move-draw =
    { $count ->
        [0] Pat
       *[other] Drew { $count }
    }

do-fold = Fold
do-check = Check
do-call = Call
do-call-all-in = Call all-in
do-bring-in = Bring in
do-bet = Bet
do-raise = Raise to
do-complete = Complete to
do-stake = Stake
do-stand-pat = Stand pat
do-draw =
    { $count ->
        [0] Draw
       *[other] Draw { $count }
    }
do-throw = Throw
do-muck = Muck
do-show = Show
size-least = Min
size-half = ½ pot
size-three-quarters = ¾
size-pot = Pot
amount = Amount
type-amount = Type an amount
pick-to-draw = Choose the cards to swap
pick-to-throw =
    Choose { $count ->
        [one] the card
       *[other] { $count } cards
    } to throw away
hand-is-beaten = Your hand is beaten
to-call =
    { $amount ->
        [0] You can check
       *[other] { $amount } to call
    }
to-bring-in = The bring-in is { $amount }
choose-stake = Choose your stake
choose-game = Choose the next game
choose-run-it-twice = How many times is the board dealt?
run-once = Once
run-twice = Twice
ahead = Act ahead
ahead-check-fold = Check / fold
ahead-call-any = Call any
straddle-next = Straddle when I can
show-cards =
    { $count ->
        [0] Show my cards
        [one] Show this card
       *[other] Show { $count } cards
    }

take-a-seat = Take a seat
asked-host = Waiting for the host to answer…
waiting-for-host = Waiting for the host to start
waiting-for-players = Waiting for players
your-place = You finished in place { $place }
start = Start
come-back = I’m back
rebuy = Rebuy
post-blind = Post { $amount } and play
wait-for-blind = Wait for the big blind
waiting-for-blind = Waiting for the big blind
will-post = You missed the blind, and will post { $amount }
refused-seat = The host has declined your request for a seat.
refused-rebuy = The host has declined your rebuy.
refused-claim = The host has declined to give you that seat.
rebuy-added = { $amount } added to your stack.
rebuy-waits = { $amount } will be added when this hand ends.

pause = Pause
resume = Resume
add-bot = Add a bot
news-knocked-out = { $name } is out
news-moved = { $name } moves to table { $amount }
news-hand-for-hand = Hand for hand: all tables deal together
news-break = Break

reactions = Quick reactions
folded-cards = Folded upcards
hunt-rabbit = Rabbit hunt
rabbit-cards = Would have come:
outs =
    { $count } { $count ->
        [one] out
       *[other] outs
    }
join-the-line = Join the waiting list
place-in-line = You are number { $place } on the waiting list
in-line = Waiting: { $count }
waiting-list = Waiting for a seat: { $names }
your-chair-is-free = A seat came free, and it is yours
