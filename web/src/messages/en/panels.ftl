sit-down = Sit down
just-watch = Just watch
claim-seat = That is me: ask the host for my seat
seated-here = At the table: { $names }
invite-hint = Send this link to your friends
device-hint = Open this link on your other device. It works once, for 15 minutes. Whoever opens it plays as you, so keep it to yourself.
host-warning = Only this browser knows that you are the host. Recovery words bring you back in any other.
sit-out = Sit out
leave = Leave the table
leave-hint = A hand that you are in is folded. Your chips stay in the ledger, and are yours if you come back.
leave-for-good = This is a freezeout: if you leave, you are out for good.
rebuy-note = The chips come with your next hand, and everyone sees them in the ledger.
rebuy-confirm = Buy { $amount }

sheet-menu = Table
sheet-join = Take a seat
sheet-invite = Invite
sheet-players = Players
sheet-ledger = Ledger
sheet-chat = Chat and hands
sheet-result = The last hand’s result
result-by-player = Won and lost
replay-this = Replay this hand
sheet-rules = Rules
sheet-settings = Table settings
sheet-preferences = My settings
sheet-device = Move to another device
sheet-leave = Leave

bomb-pot = Bomb pot
call-last-hand = Last hand
play-on = Play on after all
end-now = End the game
end-question = End the game now? The places are then final, and no more hands can be played at this table.
end-by-hands-question = Hands played so far: { $count }. With this number the game ends, and cannot be taken up again.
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
correct = Edit stack
correct-question = With no chips, { $name } is out of the freezeout for good.
after-this-hand = { $change } after this hand
correct-title = The stack of { $name }
correct-note = Everyone is told. During a hand, the difference is added when it ends.
correct-confirm = Set it to { $amount }

keys = Which key does what
keys-betting = Betting and drawing
key-fold = Fold
key-call = Check or call
key-raise = Bet or raise
key-size = Choose a size
key-type = Type an amount
key-pick = Mark a card
key-draw = Draw or throw
key-show = Stand pat, or show
key-muck = Muck
keys-rows = Setting rows
key-row = Put the card in a row
key-take-back = Take it back
key-undo = Take all back
key-sort = Sort
key-house-way = The house way
key-confirm = Confirm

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
invite-members-hint = Only the club’s members can open this link
sheet-claim = Get my seat back
claim-hint = Or tap your name, and the host will be asked to give you that seat.
play-again = Play again
next-match = To the next game
to-the-club = To the club
delete-table = Delete the table
delete-table-question = The table, its hands and its chat are deleted for everyone, for good. A club’s standings stay as they are.
take-over = Replace the host
take-over-question = The host is not here. Everyone will be told, and unless the host comes back or a player objects, you can take over after a wait of ten minutes or more.
takeover-waits =
    { $name } asks to replace the absent host{ $minutes ->
        [0] {""}
       *[other] , in { $time }
    }
takeover-object = Object
takeover-finish = Take over
biggest-pot = Biggest pot
best-hand = Best hand
share-results = Results as a picture
