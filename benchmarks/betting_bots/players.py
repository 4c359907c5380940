"""Today's bots and those of the first release, by name."""

from benchmarks.first_release import RELEASE, FirstReleaseBot
from vabank.bots import Bot
from vabank.bots.loading import load_bot


def new_bot(name: str, seed: int) -> Bot:
    release, _, level = name.partition(":")
    return FirstReleaseBot(level, seed) if release == RELEASE else load_bot(name, seed)
