# The general pages on playing a hand. In a `.text`, each line is a paragraph and _this_ is a term.

topic-basics = Poker in a minute
    .intro = New to poker? This is enough for your first hand. The chips here are only for play.
basics-aim = The aim
    .text =
        Everyone’s bets go into the middle and make the _pot_. There are two ways to win it: hold the best hand at the end, or bet so that everyone else gives up.
basics-hand = A hand
    .text =
        A few small bets are forced, so that there is something to play for. Then cards are dealt in stages, with a round of betting after each.
        When it is your turn you can give up (_fold_), match the bet (_call_) or increase it (_raise_). If nobody has bet, you can pass the turn for free (_check_).
        The room offers only the moves that are allowed, and names your hand for you.
basics-words = Words that you will hear
    .text =
        _Button:_ the disc that marks the dealer’s seat. It moves round the table.
        _Board:_ the face-up cards that everyone shares.
        _Street:_ one stage of the deal, with its round of betting.
        _Stack:_ the chips in front of you.
        _All-in:_ a bet of your whole stack.
        _Heads-up:_ a game between two players.

topic-betting = Betting and limits
    .intro = Every game with betting rounds can be played at any of the three limits.
moves = Your moves
    .text =
        _Check:_ pass the turn, when there is nothing to call.
        _Bet:_ be the first to put chips in.
        _Call:_ match the current bet.
        _Raise:_ increase it. The amount is always your total for the round: “raise to 60”.
        _Fold:_ give up the hand. You cannot fold when checking is free, unless you leave the table.
        _All-in:_ put in all you have. You may always call or raise for less than the full amount in this way.
rounds = A round
    .text =
        The turn goes clockwise. The round ends when everyone still in has acted and has put in the same amount, or is all-in.
        You cannot raise when no opponent has the chips to put in more. A bet that nobody calls comes back to you.
least-bet =
    { $least ->
        [big-blind] the big blind
        [small-bet] the small bet
       *[either] the big blind (in stud, the small bet)
    }
limit-of-no = No limit
    .text =
        Bet anything from { least-bet } up to your whole stack.
        A raise must add at least as much as the largest bet or raise of the round. After a bet of 20 and a raise to 60, the least raise is to 100.
limit-of-pot = Pot limit
    .text =
        Bet anything from { least-bet } up to the size of the pot. A raise must add at least as much as the largest bet or raise of the round.
        For the largest raise, first count your call into the pot, then raise by that much. With 100 in the pot and a bet of 50, calling makes it 200, so you can raise to 250.
limit-of-fixed = Fixed limit
    .text =
        Every bet and raise has a set size: the _small bet_ in the early rounds, and the _big bet_, twice as much, in the later ones.
        { $cap ->
            [usual] A round usually stops at four bets, the _cap_. It counts the opening bet, so that is one bet and three raises, such as 20, 40, 60, 80.
            [none] This table has no _cap_: there can be any number of raises.
           *[other] At this table a round stops at { $cap } bets, the _cap_. The opening bet counts as the first.
        }
short-all-in = A short all-in
    .text =
        An all-in for less than a full raise does not reopen the betting: whoever has acted may only call or fold. They may raise again once the price has risen by a full raise since they last acted.
        In fixed limit, an all-in of half a bet or more counts as a full one. A smaller one does not, and a player yet to act may complete it.

topic-forced-bets = Blinds and antes
    .intro = Forced bets give every hand a pot worth playing for. Fractions are rounded down, to at least one chip, and the host can set other amounts.
blinds = Blinds
    .text =
        The player left of the button posts the _small blind_, and the next the _big blind_, usually twice as much. Both count towards their bets in the first round.
        The first round starts left of the big blind, who may raise even if the others only call. Later rounds start left of the button.
        Heads-up, the button posts the small blind, and acts first in the first round and last in the others.
antes = Antes
    .text =
        An _ante_ goes straight into the pot, and does not count towards your bet. A table can have none, or one of three kinds.
        _From each:_ everyone pays a tenth of the big blind.
        _From the button:_ the button pays that much for every player.
        _From the big blind:_ that player pays one more big blind.
bringing-in = The bring-in
    .text =
        Stud has no blinds. Everyone antes a fifth of the small bet, and the worst face-up card posts the _bring-in_, half the small bet, or _completes_ to the whole of it.
        If the others only call the bring-in, the round ends: its player gets no second turn.
short-stacks = Too few chips
    .text =
        If you cannot cover a blind or the bring-in, you are all-in for what you have. The others still pay the full price, and pot limit counts a short blind as whole.
        An ante from each is paid before the blind; if you are short of it, you win only that much from each player. An ante for the whole table is paid after the blind, and goes into the main pot.
moving-blinds = Whose turn to post
    .text =
        The big blind moves to the next player every hand, so nobody skips it or pays it twice running. If the player due for the small blind has left, that hand has none.
        A newcomer is dealt in at once, unless seated between the button and the big blind.
        In a cash game, if the big blind passes you while you sit out or are gone, or you move to a seat further from it, you either wait for it or _post_ one from your own seat. A post counts as your bet, and you may check or raise in turn. It does not excuse your next big blind. Nothing is owed heads-up, or in a hand without blinds.

topic-showdown = The showdown
    .intro = If two or more players are still in after the last round, the cards decide.
showing = Who shows
    .text =
        Whoever bet or raised last in the last round shows first; if all checked, whoever opened that round. The rest follow clockwise.
        A hand that can win is turned up for you. A beaten one you may show, or _muck_ unseen.
        After an all-in, all hands are turned up once no betting or drawing is left. If everyone else folds, you win without showing.
ties = Ties
    .text = Only the cards that make the hand count, five at most. Spare cards and suits never break a tie, and equal hands share the pot.
odd-chips = Odd chips
    .text =
        When a pot is halved, an odd chip goes to the high hand, or to the five-card hand where the other half is badugi.
        Among equal winners, odd chips go one each from the button’s left. In stud they go by the highest of the five cards played: by rank, with the ace high, then by suit.

topic-pots = Side pots and split pots
    .intro = Why a winner does not always get every chip in the middle.
side-pots-how = Side pots
    .text =
        From each opponent you can win only as much as you put in yourself. When you are all-in, whatever the others bet beyond that makes a _side pot_, which only they can win.
        Each pot goes to the best hand among its own players. Chips of those who folded stay in.
split-pots = Split pots
    .text =
        In some games half of each pot goes to one kind of hand and half to another. To win both halves is to _scoop_.
        In hi/lo, each pot is settled on its own: if none of its players has a low, the high hand takes all of that pot.
quartering = Getting quartered
    .text =
        Two equal lows share the low half, so each gets a quarter of the pot. That can be less than you put in, as it is for player B here.
board-of = { $game }: the board
all-in-for = { $letter } has { $amount }
the-side-pot = Side pot
half-for-high = High half
half-for-low = Low half
half-for-badugi = Badugi half
takes = { $letter } takes { $amount }: { $hand }.
gets-back = { $letter } gets back the { $amount } that nobody could call.
in-all = Won and lost:
