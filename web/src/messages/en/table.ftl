connecting = Connecting…
reconnecting = Reconnecting…
nothing-lost = Your seat and cards are kept.
paused = Paused
now-playing = Now playing
your-turn = Your turn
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
main-pot = Main pot
side-pot = Side pot { $number }
side-pots = The main pot and the side pots
run = board { $number }
half-high = high
half-low = low
half-badugi = badugi
no-low = no low
won-unseen = Without a showdown
results = Results
board = Shared cards
bet-of = The bet of { $name }:
cards-drawn = Cards drawn:
sit-here = Sit here
bot-here = + Bot
empty-chair = Empty

status-left = Left
status-away = Away
status-offline = Offline
status-waiting = Waits
status-muted = Muted
all-in = All-in
move-ante = Ante
    .long = the ante
move-small-blind = SB
    .long = the small blind
move-big-blind = BB
    .long = the big blind
move-straddle = Straddle
    .long = a straddle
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
pick-to-draw = Tap the cards to swap
pick-to-throw =
    Tap { $count ->
        [one] the card
       *[other] { $count } cards
    } to throw away
hand-is-beaten = Your hand is beaten
choose-game = Choose the next game
choose-runs = How many times is the board dealt?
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
sit-down = Sit down
just-watch = Just watch
claim-seat = That is me: ask the host for my seat
asked-host = Waiting for the host to answer…
waiting-for-host = Waiting for the host to start
waiting-for-players = Waiting for players
your-place = You finished in place { $place }
invite-hint = Send this link to your friends
device-hint = Open this link on your other device. It works once, for 15 minutes. Whoever opens it plays as you, so keep it to yourself.
start = Start
sit-out = Sit out
come-back = I’m back
leave = Leave the table
leave-hint = A hand that you are in is folded. Your chips stay in the ledger, and are yours if you come back.
leave-for-good = This is a freezeout: if you leave, you are out for good.
rebuy = Rebuy
rebuy-note = The chips come with your next hand, and everyone sees them in the ledger.
rebuy-confirm = Buy { $amount }

sheet-menu = Table
sheet-join = Take a seat
sheet-invite = Invite
sheet-players = Players
sheet-ledger = Ledger
sheet-chat = Chat and hands
sheet-rules = Rules
sheet-settings = Table settings
sheet-preferences = My settings
sheet-device = Move to another device
sheet-leave = Leave

pause = Pause
resume = Resume
bomb-pot = Bomb pot
call-last-hand = Last hand
play-on = Play on after all
end-now = End the game
add-bot = Add a bot
allow = Allow
request-seat = { $name } asks for a seat
request-bots-seat = { $name } asks for the seat of { $bot }
request-rebuy = { $name } asks to buy { $amount }
request-claim = Someone says they are { $name } and asks for that seat back
mute = Mute
unmute = Unmute
remove = Remove
remove-question = Remove { $name } from the table?
hand-over = Make host
hand-over-question = Make { $name } the host? Only they can give it back.
correct = Correct the stack
correct-title = The stack of { $name }
correct-note = Everyone is told. During a hand, the difference is added when it ends.
correct-confirm = Set it to { $amount }

pref-four-colours = Four-colour deck
pref-sound = Sound and vibration
pref-muck = Muck my beaten hands
pref-hotkeys = Hotkeys
hotkeys-list = F fold, C check or call, R bet or raise, 1–4 sizes, T type an amount, D draw, S stand pat or show, M muck. In rows: 1–3 or ↑ ↓ move a card, 0 takes it back, U all back, S sort, H house way, C confirm.

ledger-player = Player
ledger-bought = Bought
ledger-stack = Stack
ledger-net = Net
ledger-points = Points
ledger-sum = Sum
winners =
    { $count ->
        [one] The winner
       *[other] The winners
    }
hands-played =
    { $count } { $count ->
        [one] hand
       *[other] hands
    }
graph = Each player’s winnings, hand by hand
download-csv = Download as CSV
