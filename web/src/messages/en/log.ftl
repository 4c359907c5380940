log-show-all = Everything
log-show-chat = Chat only
chat-message = Message
chat-send = Send
chat-closed = Sit down to write

log-hand = Hand { $number } · { $game }
log-posted = { $name } posts { $what }, { $amount }
log-dealt = { $name } is dealt
log-board = Board:
log-second-board = Second board:
log-folded = { $name } folds
log-timed-out = { $move } (out of time)
log-check = { $name } checks
log-call = { $name } calls { $amount }
log-bet = { $name } bets { $amount }
log-raise = { $name } raises to { $amount }
log-complete = { $name } completes to { $amount }
log-returned = { $name } takes back { $amount }
log-drew =
    { $name } { $count ->
        [0] stands pat
        [one] draws one card
       *[other] draws { $count } cards
    }
log-threw =
    { $name } throws { $count ->
        [one] a card
       *[other] { $count } cards
    }
log-reshuffled = The discards are shuffled into a new deck
log-shown = { $name } shows
log-mucked = { $name } mucks
log-run-once = { $name } wants one board
log-run-twice = { $name } agrees to run it twice
log-double-board = This hand has two boards
log-rabbit = Would have come:
log-bounty = 7-2 bounty: { $amount } for { $name }
log-ran-twice = The board is run twice
log-won = { $pot }: { $name } wins { $amount }
log-won-with = { $pot }: { $name } wins { $amount }. { $hand }
log-placed = { $name } sets { $row }
log-row-shown = { $name } shows { $row }
log-scored =
    { $name }: { $hands }{ $royalties ->
        [0] {""}
       *[other] . Royalties: { $royalties }
    }
log-placed-down = { $name } sets the cards face down
log-fouled = { $name } fouls
log-fantasyland = { $name } earns a Fantasyland of { $count } cards
log-settled = { $name } against { $other }: { $change }

news-sat = { $name } sits down
news-left = { $name } leaves the table
news-removed = The host removes { $name } from the table
news-away = { $name } sits out
news-back = { $name } is back
news-timed-out = { $name } ran out of time twice, and sits out
news-missed = { $name } missed a move, and the room made it
news-overdue = { $name } missed a second move, and the match waits
news-gave-up-waiting = { $name } stops waiting, and ends the match
news-accepted = { $name } accepts the challenge
news-declined = { $name } declines the challenge
news-bought =
    { $name } buys { $amount } { $amount ->
        [one] chip
       *[other] chips
    }
news-rebuy-cut =
    { $amount ->
        [0] The rebuy of { $name } is cancelled: the stack is at the table’s cap
       *[other] The rebuy of { $name } is cut to { $amount }, by the table’s cap
    }
news-correcting = The host will correct the stack of { $name } after this hand: { $change }
news-corrected = The host corrects the stack of { $name }: { $change }
news-muted = The host mutes { $name }
news-unmuted = { $name } may write again
news-host = { $name } is now the host
news-takeover = { $name } asks to replace the absent host, in { $time }
news-takeover-off = The request to replace the host is off
news-seat-returned = The host gives the seat of { $name } to another browser, from the next hand
news-started = The game begins
news-paused = The game is paused
news-resumed = The game goes on
news-settings = The host changes the settings
news-level = The stakes go up to { $amount }
news-game = Now playing: { $game }
news-one-board = The deck is too short for two boards, so this hand has one
news-bomb-pot = The host calls a bomb pot
news-last-hand = The host calls the last hand
news-play-on = The host takes back the last hand
news-extra-hand = An extra hand, for an owed Fantasyland
news-out = { $name } finishes in place { $amount }
news-void = The hand could not be restored. It is void, and all bets are returned
news-called-off = The hand is called off, and all bets are returned
news-over = The game is over
