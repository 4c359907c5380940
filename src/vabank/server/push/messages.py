"""What a push message says. It is made only of names and times, so it cannot hold a card."""

from dataclasses import dataclass

from vabank.store.pushes import Push
from vabank.table.awaited import AlertKind

_DAY = 24 * 3600
_LIFE_SECONDS: dict[AlertKind, int] = {
    "turn": 14 * _DAY,
    "reminder": 14 * _DAY,
    "challenge": 14 * _DAY,
    "tournament": 1800,
}
_WORDS = {
    "en": {
        "turn": "Your turn",
        "reminder": "Your time is running out",
        "overdue": "The match is waiting for you",
        "challenge": "You are challenged to a match",
        "tournament": "The tournament starts in {time}",
        "started": "The tournament has started",
        "left": "{time} left",
        "units": "d h min s",
    },
    "ru": {
        "turn": "Ваш ход",
        "reminder": "Время на ход истекает",
        "overdue": "Матч ждёт вашего хода",
        "challenge": "Вас вызывают на матч",
        "tournament": "Турнир начнётся через {time}",
        "started": "Турнир начался",
        "left": "Осталось {time}",
        "units": "д ч мин с",
    },
}


@dataclass(frozen=True, slots=True, kw_only=True)
class PushMessage:
    kind: AlertKind
    title: str
    body: str
    url: str
    """The path of the page that a tap opens."""


def seconds_to_live(push: Push, now: float) -> float:
    """After this, the message would no longer be true."""
    if push.deadline is None or push.kind == "tournament":
        return push.made_at + _LIFE_SECONDS[push.kind] - now
    return push.deadline - now


def message_of(push: Push, now: float) -> PushMessage:
    words, left = _WORDS[push.subscription.language], (push.deadline or 0) - now
    time = _duration(left, words["units"].split())
    if push.kind == "tournament":
        title = words["tournament"].format(time=time) if left > 0 else words["started"]
        return PushMessage(kind=push.kind, title=title, body=push.title, url=f"/m/{push.subject}")
    title = words["overdue" if push.kind == "reminder" and push.deadline is None else push.kind]
    parts = push.title, ", ".join(push.opponents), words["left"].format(time=time) if left > 0 else ""
    return PushMessage(
        kind=push.kind, title=title, body=" · ".join(filter(None, parts)), url=f"/t/{push.subject}"
    )


def _duration(seconds: float, units: list[str]) -> str:
    """In the largest unit of which there are two or more."""
    sizes = zip((_DAY, 3600, 60), units, strict=False)
    size, unit = next((one for one in sizes if seconds >= 2 * one[0]), (1, units[-1]))
    return f"{max(1, round(seconds / size))} {unit}"
