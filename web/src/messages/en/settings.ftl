setting-game = Game
setting-limit = Limit
setting-format = Format
format-cash = Cash game
    .about = Come, go and rebuy at any time.
format-freezeout = Freezeout
    .about = No rebuys: the last one with chips wins.
format-points = For points
    .about = No chips: the most points win.
setting-big-blind = Big blind
setting-bet = Small bet
setting-least-stake = Least stake
setting-point = Chips a point
setting-stack = Stack
setting-max_stack = Rebuys up to a stack of
setting-seats = Seats
setting-hands = Hands to play
setting-slow = A slow match, over days
    .about = Everyone moves when it suits them. Nobody has to stay at the table.
setting-move-time = Time for a move
setting-legs = Number of games
game-number = Game { $number }
add-game = Add a game
remove-game = Remove this game
usual = Usual
never = Never
no-end = No end

settings-stakes = Antes, rising stakes, length, rebuys
setting-rise_every = The stakes rise every
setting-rise_unit = Hands or minutes
unit-hands =
    { $count ->
        [one] hand
       *[other] hands
    }
unit-minutes =
    { $count ->
        [one] minute
       *[other] minutes
    }
setting-ante_by = Ante
ante-usual = Usual
ante-none = None
ante-each = From each
ante-button = From the button
ante-big-blind = From the big blind
setting-ante = The ante’s size
setting-small_blind = Small blind
setting-bring_in = Bring-in

settings-rules = House rules
setting-straddles = Straddles
setting-run_it_twice = Run it twice, if all agree
setting-cap = Bets a round in fixed limit
no-cap = No cap
setting-middle_stay = The middle row can stay in Fantasyland
setting-button_stays = The button stays while anyone is in Fantasyland
setting-rabbit_hunt = Rabbit hunt
setting-double_board = Double board
double-never = Never
double-bomb-pots = In bomb pots
double-always = Always
setting-bounty = 7-2 bounty, from each
setting-bomb_pot_every = Hands between bomb pots
setting-bomb_pot_blinds = Bomb pot ante, in big blinds
setting-hands_per_game = Hands of each game
one-orbit = One orbit

settings-table = Clock and guests
setting-name = The table’s name
setting-turn_seconds = Seconds a turn
no-clock = No clock
setting-time_bank = Time bank, seconds
setting-pace = Pace
pace-calm = Calm
pace-usual = Usual
pace-brisk = Brisk
setting-approve_seats = The host approves each seat
setting-approve_rebuys = The host approves each rebuy
setting-public = List it on the front page
save-from-next-hand = Apply from the next hand
