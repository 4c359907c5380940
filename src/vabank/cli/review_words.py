"""A review's verdicts and reasons in English. The page has its own, in each language."""

from vabank.history.stats import Measure
from vabank.review.grade import Verdict, Why

MEASURES: dict[Measure, str] = {"big-blinds": "big blinds", "points": "points", "stakes": "least stakes"}
VERDICTS: dict[Verdict, str] = {
    "best": "That is the best move.",
    "close": "That is too near the best to call a mistake.",
    "mixed": "The solver plays that too, some of the time.",
    "mistake": "That is a mistake.",
    "timeout": "That was a timeout.",
    "unknown": "That cannot be graded.",
    "snow": "That is a snow, which is not graded.",
}
WHY: dict[Why, str] = {
    "value": "You are likely ahead of the hands that would call.",
    "semi-bluff": "They may fold, and if they call, your hand may still improve.",
    "bluff": "They should fold often enough to pay for a bluff.",
    "good-price": "Your chances are worth the price.",
    "implied-odds": "Your chances fall a little short, but later bets make up for it.",
    "bad-price": "Your chances are not worth the price.",
    "hard-to-play": "Your chances would do, but not through the bets still to come.",
    "check": "A bet would gain nothing here.",
    "bring-in": "The hand is too weak to complete.",
    "smaller": "A smaller bet risks less, and keeps worse hands in.",
    "larger": "A larger bet gets more from the hands that stay, or makes more of them fold.",
    "just-call": "A raise folds the hands that you beat, and pays those that beat you.",
    "free-check": "Checking was free.",
    "no-outs": "No card and no holding lets your hand win.",
    "cannot-lose": "Your hand cannot lose.",
    "stand-pat": "No draw leaves better chances than the hand you have.",
    "draw": "Drawing to the rest leaves the best chances.",
    "throw": "The other cards have the best chances together.",
    "avoid-foul": "It fouls less often.",
    "fantasyland": "It reaches Fantasyland more often.",
    "stay": "It stays in Fantasyland.",
    "royalties": "It earns more royalties.",
    "most-points": "It wins more rows.",
    "house-way": "No setting does better than the house way.",
    "beats-house-way": "This setting wins more than the house way.",
}
_FIGURES = {
    "equity": "wins {:.0%} at a showdown",
    "price": "a call needs {:.0%}",
    "folds": "all fold {:.0%} of the time",
    "foul": "fouls {:.0%}",
    "fantasyland": "Fantasyland {:.0%}",
    "royalties": "royalties {:.1f}",
    "front": "the front wins {:.0%}",
    "back": "the back wins {:.0%}",
}


def figures_text(figures: dict[str, float]) -> str:
    return f"  ({', '.join(_FIGURES[name].format(value) for name, value in figures.items())})" * bool(figures)
