"""The keywords that deal a view's hand again."""

from typing import Any

from vabank.games import Game
from vabank.play import events as e
from vabank.play.view import View


def terms_of_view(game: Game, view: View) -> dict[str, Any]:
    started = view.events[0]
    assert isinstance(started, e.Started)
    seats = {"players": len(started.stacks)} if view.for_points else {"stacks": started.stacks}
    return seats | (_shown_terms(game, view) if view.terms is None else view.terms)


def _shown_terms(game: Game, view: View) -> dict[str, Any]:
    """For a room of release 0.1.0, which sends no terms. What no event has shown is taken to be usual."""
    if game.family == "pai-gow":
        return {"stake": view.unit}
    if game.family == "ofc":
        return {
            "fantasyland": [player.fantasyland for player in view.seats],
            "streak": [player.streak for player in view.seats],
            "middle_stay": view.middle_stay,
            "new_entries": view.new_entries,
        } | ({} if view.for_points else {"point": view.unit})
    posts = [event for event in view.events if isinstance(event, e.Posted)]
    seats = {
        what: [post.seat for post in posts if post.what == what] for what in {post.what for post in posts}
    }
    most = {what: max(post.amount for post in posts if post.what == what) for what in seats}
    terms: dict[str, Any] = {"limit": view.limit, "ante": most.get("ante", 0)}
    if game.family == "stud":
        return (
            terms | {"small_bet": view.unit} | ({"bring_in": most["bring-in"]} if "bring-in" in most else {})
        )
    if any(isinstance(event, e.Chose) for event in view.events):
        terms["run_it_twice"] = True
    if e.RanTwice(double=True) in view.events:
        terms["boards"] = 2
    if view.bounty:
        terms["bounty"] = max(1, -min(view.bounty.net))
    if set(seats) == {"ante"} and game.family == "board":
        return terms | {"big_blind": view.unit, "bomb_pot": most["ante"]}
    if len(seats.get("ante", ())) == 1:
        terms["ante_by"] = "big-blind" if seats["ante"] == seats.get("big-blind") else "button"
    if "small-blind" in seats or seats.get("big-blind") != [len(view.seats) - 1]:
        terms |= {
            "small_blind": most.get("small-blind", 0),
            "dead_small_blind": seats.get("big-blind") == [0],
        }
    straddle = max(most["straddle"], 2 * view.unit) if "straddle" in most else 0
    return terms | {"big_blind": view.unit, "straddle": straddle, "posts": seats.get("post", ())}
