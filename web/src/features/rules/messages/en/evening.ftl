# The general pages on a whole evening. In a `.text`, each line is a paragraph and _this_ is a term.

topic-matches = Matches and mixes
    .intro = The host chooses how the evening is scored, and which games it holds.
format-rules-cash = Cash game
    .text = Players come, go, sit out and rebuy as they like. The ledger keeps each player’s result, and the results always sum to zero.
format-rules-freezeout = Freezeout
    .text =
        Everyone starts with the same stack. A player with no chips is out, and the last one left wins. If a number of hands is set, the richest player then wins.
        Of two who go out in one hand, the one who began it with more chips places higher. A player who is away still pays the blinds.
format-rules-points = For points
    .text =
        Open-face can be played without chips, for a set number of hands. The most points win, and the button moves every hand.
        A Fantasyland still owed at the end is played in extra hands. These allow stays, but no new entries.
rising = Rising stakes
    .text = The stakes can rise every so many hands or minutes. They double every second level: { $levels } and so on. The table shows the next level.
mixes = Mixes
    .text =
        A _mix_ plays several games in turn, with the same chips. It can be a ready-made one, or the host’s own list of any games. In _dealer’s choice_, players take turns to pick the next game from that list.
        If a game seats fewer than are present, those who have sat out least sit out next, but never a player who is owed a Fantasyland. A Fantasyland is kept until its game comes round.
ofc-chips = Open-face for chips
    .text =
        A point is worth a set number of chips; in a mix, one small bet unless the host sets it.
        Pairs settle in order: the button with each player clockwise, then the next player. No payment is more than either of the two began the hand with, less what they have lost in it so far.

topic-house-rules = House rules
    .intro = The host sets these for a table, and can change them from the next hand. At a table, the rules button shows which are on.
rule-cap = The cap
    .text = In fixed limit a round has at most four bets, or five, or no cap at all. The opening bet is the first; in the first round that is the big blind, or the completed bring-in.
rule-straddle = Straddle
    .text =
        With three players or more, the one left of the big blind may post a third blind, twice as large, before the cards are dealt. That player then acts last in the first round.
        The least raise over a straddle is by its size; in fixed limit, by the small bet.
rule-twice = Run it twice
    .text = In a game with shared cards, players who are all-in can have the rest of the board dealt twice. Everyone still in must agree, and the deck must have enough cards. Each board plays for half of each pot, and an odd chip goes to the first.
rule-bomb-pot = Bomb pot
    .text = In a game with shared cards, everyone pays the same large ante, there are no blinds, and betting starts on the flop. It comes every so many hands, or when the host calls one.
rule-double = Double board
    .text = Each street is dealt to two boards before its betting. Each board plays for half of each pot, and the first gets an odd chip. A double board is never run twice. If the deck is too short for two, the table deals one and says so.
rule-rabbit = Rabbit hunt
    .text = When a hand ends early, any of its players can have the rest of the board shown to all. These are the cards that would have come, and they change nothing.
rule-bounty = 7-2 bounty
    .text = In hold’em for cash, a player who wins the main pot alone with a seven and a deuce, of any suits, has them shown. Everyone else who was dealt in pays that player the bounty, or all that they have left.
rule-stay = Staying by the middle
    .text = In open-face, a full house or better in the middle row can earn another Fantasyland; where the middle is a 2-7 low, it takes 7-5-4-3-2. Each game’s page says whether this is usual there.
rule-show = Showing cards
    .text = Once a hand with betting is over, you may show the table one of your cards, or all of them.
rule-button = The button and Fantasyland
    .text = In open-face, the button can stay where it is for as long as anyone is in Fantasyland. Without this rule it moves every hand.
slow-match = A slow match
    .text =
        Each move gets hours or days, and the match goes on whether or not anyone is at the table. There is no time bank.
        If you miss a move, the room makes a safe one for you, from the cards that you had laid out if there are any. If you miss the next one too, the match waits for you, and the others may end it.
rule-clock = The clock
    .text =
        When your time for a turn runs out, your _time bank_ starts. It grows back a little with every hand. Setting many cards in rows gets extra time.
        When that is gone too, the room moves for you: it checks if it can, and folds if it cannot. A second timeout in a row sits you out.

topic-our-choices = Disputed rules
    .intro = Some rules differ from one table of friends to the next. This is how the room plays them.
choice-cap = The cap counts the opening bet
    .text = Four bets a round in fixed limit means one bet and three raises, not four raises.
choice-fold = No folding for free
    .text = When you can check, you cannot fold, unless you are leaving the table.
choice-ace = The ace is high in badeucy
    .text = It is high in the badugi half as well as in the 2-7 half, so the best badugi there is 5-4-3-2.
choice-jokers = No five of a kind in open-face
    .text = A joker cannot repeat a card of its own row, so four of a kind with a joker is still four of a kind.
choice-stay = The middle row and Fantasyland
    .text = Some let a full house in the middle stay in Fantasyland, and some do not. Here it is a house rule.
stay-usually-on = Usually on: { $games }.
stay-usually-off = Usually off: { $games }.
choice-burn = No burnt cards
    .text = Nobody can glimpse the top of this deck, so no card is set aside before a street.
