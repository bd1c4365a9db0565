"""Which games are kept, and how they are found again."""

from collections import Counter
from typing import Literal

from lucie.core.days import ordinal
from lucie.core.deal import Deal
from lucie.records import copies
from lucie.records.entries import LOST, SEEN
from lucie.records.profile import Profile
from lucie.records.save import Save
from lucie.words import say

# A game that was given up is finished, though it can still be won.
Section = Literal["unfinished", "finished", "spare", "training"]

KEPT: dict[Section, int] = {"unfinished": 250, "finished": 200, "spare": 5, "training": 10}
_FAR_FUTURE = 2**50  # ms; no clock says this, but an imported file may


def put(profile: Profile, name: str, game: Save) -> None:
    """A win is kept as it was, if the player steps back from it."""
    before = profile.save_named(name)
    if before and before.status == "won" != game.status and not profile.save_named(f"{name}-won"):
        profile.keep(f"{name}-won", before._replace(replaced="", sequel=""))
    profile.keep(name, game)
    if not before:
        make_room(profile)


def next_touch(profile: Profile, now: int) -> int:
    """A time later than that of every kept game, so that a visit resumes the one played last."""
    latest = 0
    for name, game in reversed(profile.saves.items()):
        if game.touched >= _FAR_FUTURE:
            game = game._replace(touched=latest + 1)
            profile.keep(name, game)
        latest = game.touched
    return max(now, latest + 1)


def latest(profile: Profile, game: str = "") -> str:
    """The name of the game played last, of one kind or of any. Empty if there is none."""
    return next((name for name, kept in games(profile).items() if game in ("", kept.deal.game)), "")


def games(profile: Profile) -> dict[str, Save]:
    """All but the lessons and puzzles, the latest first."""
    return {name: kept for name, kept in profile.saves.items() if not kept.deal.is_training}


def of_deal(profile: Profile, deal: Deal, day: str = "") -> tuple[str, Save] | None:
    """The latest game of a deal. Given a day, one that is that day's, or may still become so."""
    for name, kept in profile.saves.items():
        if kept.deal == deal:
            entry = profile.ledger.entry(deal, kept.attempt)
            if not day or entry.day == ordinal(day) or (entry.day, entry.outcome) == (0, SEEN):
                return name, kept
    return None


def sections(profile: Profile) -> dict[str, Section]:
    """The latest first."""
    listed = copies.listed(profile)
    return {
        name: section(profile, game) if name in listed or game.deal.is_training else "spare"
        for name, game in profile.saves.items()
    }


def section(profile: Profile, game: Save) -> Section:
    """Of a save that is not spare."""
    if game.deal.is_training:
        return "training"
    is_given_up = profile.ledger.entry(game.deal, game.attempt).outcome == LOST
    return "finished" if is_given_up or game.status != "playing" else "unfinished"


def make_room(profile: Profile) -> None:
    """Each section has places of its own, and each game waits where it was left."""
    waiting = {kept.deal.game: name for name, kept in reversed(games(profile).items())}.values()
    taken: Counter[Section] = Counter()
    for name, section in sections(profile).items():
        taken[section] += 1
        if taken[section] > KEPT[section] and name not in waiting:
            profile.drop(name)
    if taken["unfinished"] > KEPT["unfinished"]:
        profile.store.notify(say("shelf-is-full", most=KEPT["unfinished"]))
