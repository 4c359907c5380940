"""Works out the stakes of another site's hand from what its players posted."""

from collections import Counter
from collections.abc import Mapping
from itertools import takewhile

from vabank.betting.stakes import Blind, Stakes
from vabank.history.amounts import to_chips
from vabank.history.site_hand import Player, SiteHand
from vabank.play.events import Forced


def stakes_of(written: SiteHand, seats: Mapping[Player, int], scale: int) -> Stakes:
    antes, dead, live = Counter[int](), Counter[int](), Counter[int]()
    blinds, posts = list[Blind](), list[Blind]()
    for player, what, amount in written.posts:
        seat, chips, is_taken = (
            seats[player],
            to_chips(amount, scale),
            any(one.name == what for one in blinds),
        )
        if what == "ante":
            antes[seat] += chips
        elif what == "dead" or (what == "small-blind" and is_taken):
            dead[seat] += chips
        else:
            is_post = what == "post" or (what == "big-blind" and is_taken)
            (posts if is_post else blinds).append(Blind(seat, chips, "post" if is_post else what))
            live[seat] += chips
    blinds.sort(key=lambda blind: ("small-blind", "big-blind", "straddle").index(blind.name))
    big_blind = max((blind.amount for blind in blinds if blind.name == "big-blind"), default=0)
    least = to_chips(written.bets[0], scale) or big_blind or max([*antes.values(), 1])

    # A forced bet that was short is written as it was paid. Only the calls show what price it set.
    unraised = takewhile(lambda move: not move.verb.startswith("raise"), written.moves)
    paid = [
        to_chips(move.amount, scale) + live[seats[move.player]] * (move.verb == "call-by")
        for move in unraised
        if move.verb in ("call-by", "call-to", "bring-in")
    ]
    price = max([*paid, *live.values(), 0])

    def is_all_in(seat: int) -> bool:
        stack = next(written.seats[player].stack for player in seats if seats[player] == seat)
        return live[seat] + antes[seat] + dead[seat] == to_chips(stack, scale)

    is_stud = written.game is not None and written.game.family == "stud"
    if blinds:
        seat, _, name = blinds[-1]
        if is_all_in(seat):
            blinds[-1] = Blind(seat, price, name)
        elif price > live[seat]:
            # The next blind's ante took all that they had.
            unpaid: Forced = "big-blind" if name == "small-blind" else "straddle"
            blinds.append(Blind((seat + 1) % len(seats), price, unpaid))
    elif not (is_stud or written.bomb_pot) and written.moves and (price or written.bets[0]) and is_all_in(0):
        # The antes took all that the blinds had.
        blinds.append(Blind(1 if is_all_in(1) else 0, price or least, "big-blind"))
    return Stakes(
        limit=written.limit,
        small_bet=least,
        big_bet=to_chips(written.bets[1], scale) or 2 * least,
        antes=tuple(antes[seat] + dead[seat] for seat in range(len(seats))),
        dead_antes=bool(dead) or len(antes) == 1,
        blinds=tuple(blinds),
        posts=tuple(posts),
        bring_in=(price or max(1, least // 2)) * is_stud,
        bomb_pot=written.bomb_pot,
        run_it_twice=bool(written.boards[1]) and not written.double_board,
        boards=1 + written.double_board,
    )
