"""What the harness needs to know of open-face and Pai Gow."""

from collections import Counter

import vabank
from tests.harness import Family
from vabank import View
from vabank.cards import UNKNOWN
from vabank.games import name_rows, preview
from vabank.play import events as e


def _open_face_terms(game, players, setting, random):
    terms = {"players": players}
    if setting["chips"]:
        terms = {"stacks": [random.randint(1, 120) for _ in range(players)], "point": random.choice((1, 5))}
    sizes = [entry.amount for row in game.rows for entry in row.entries]
    terms["fantasyland"] = [random.choice(sizes) * (random.random() < 0.4) for _ in range(players)]
    terms["streak"] = [random.randrange(3) for _ in range(players)]
    return terms | {"middle_stay": random.choice((None, True, False)), "new_entries": random.random() < 0.8}


def _pai_gow_terms(game, players, setting, random):
    return {"stacks": [random.randint(1, 90) for _ in range(players)], "stake": random.choice((1, 20))}


def _known(events, seat):
    """Counted, since there may be two jokers."""
    cards = Counter()
    for event in events:
        own = seat is not None and getattr(event, "seat", None) == seat
        if own:
            cards.update(event.down if event.kind == "dealt" else ())
        elif event.kind == "shown":
            cards.update(event.cards)
        elif event.kind == "rows-shown" or (event.kind == "placed" and not event.face_down):
            cards.update(card for row in event.rows for card in row)
    return cards


def _check_hidden_until_shown(run):
    """Face-down rows are all shown in the end, so the harness's twin deal cannot tell when they were."""
    events, face_down = run.hand.events, run.terms.get("fantasyland") or [True] * run.hand.players
    scoring = next(at for at, event in enumerate(events) if event == e.StreetBegan("scoring"))
    assert not any(isinstance(event, e.RowsShown | e.Scored) for event in events[:scoring])
    assert all(event.face_down == bool(face_down[event.seat]) for event in events if event.kind == "placed")
    for viewer in (None, *range(run.hand.players)):
        view, known = View.of(events[:scoring], viewer), _known(events[:scoring], viewer)
        told = repr((view, view.events))
        assert [card for card in run.game.deck if repr(card) in told and card not in known] == []
        held = Counter(card for seat in view.seats for cards in (*seat.rows, seat.thrown) for card in cards)
        del held[UNKNOWN]
        assert held == known


def _check_previews(run):
    """What a seat is told of its draft is what it is then scored."""
    hand, last, warned = run.again(), {}, set()
    for seat, action in run.moves:
        if action.kind == "arrange":
            last[seat] = preview(hand.view(seat), hand.prompts()[seat], action.layout)
            warned |= {seat} if last[seat].foul else set()
        hand.act(seat, action)
    view = hand.view()
    for seat, player in enumerate(view.seats):
        score = player.score
        assert (last[seat].rows, last[seat].fantasyland) == (score.rows, score.fantasyland)
        assert (seat in warned) == last[seat].foul == score.fouled
        assert name_rows(view, seat) == score.rows


def _check_open_face(run):
    _check_hidden_until_shown(run)
    _check_previews(run)
    view, result = run.hand.view(), run.hand.result
    scored = vabank.score_ofc(run.game, [seat.rows for seat in view.seats], middle_stay=view.middle_stay)
    assert [seat.points for seat in view.seats] == scored.points
    assert "stacks" in run.terms or list(result.net) == scored.points
    for seat, player in enumerate(view.seats):
        assert player.thrown == [UNKNOWN] * ((player.fantasyland or run.game.dealt_cards) - 13)
        if not player.fantasyland:
            assert result.fantasyland[seat] == scored.fantasyland[seat] * run.terms["new_entries"]
        elif result.fantasyland[seat]:
            assert scored.stays[seat]


def _check_pai_gow(run):
    view = run.hand.view()
    (winners,) = vabank.showdown(run.game, [seat.cards for seat in view.seats]).winners
    assert [share.seat for share in view.awards[0].shares] == winners
    for player, net in zip(view.seats, run.hand.result.net, strict=True):
        assert net <= sum(min(player.paid, other.paid) for other in view.seats) - player.paid


def _check_casino(run):
    _check_hidden_until_shown(run)
    _check_previews(run)
    view = run.hand.view()
    stakes = {event.seat: event.amount for event in view.events if event.kind == "posted"}
    for seat, player in enumerate(view.seats):
        pairs = zip(player.score.rows, view.house.score.rows, strict=True)
        won, stake = sum(ours.made.strength > theirs.made.strength for ours, theirs in pairs), stakes[seat]
        assert run.hand.result.net[seat] == (-stake, 0, stake - stake // 20)[won]


OPEN_FACE = Family(
    lambda game: [{"chips": False}, {"chips": True}], _open_face_terms, _known, _check_open_face
)
PAI_GOW = Family(lambda game: [{}], _pai_gow_terms, _known, _check_pai_gow)
CASINO = Family(lambda game: [{}], _pai_gow_terms, _known, _check_casino)
