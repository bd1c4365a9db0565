"""Copies of one game, from a file, another tab or an older version. Only their moves decide."""

from typing import Literal

from lucie.core.deal import OWN

from .checks import Record
from .profile import Profile, save_key
from .save import FORMAT, Save

# What a copy from elsewhere is to ours: no more than one of them, the same played further, one
# that has parted from them all, or the first that we see of its attempt.
Relation = Literal["held", "further", "parted", "new"]


def listed(profile: Profile) -> set[str]:
    """One save stands for a game and its restarts: its win, or else its latest with a move."""
    chosen: dict[tuple[str, int], str] = {}
    for name, game in sorted(profile.saves.items(), key=lambda item: item[1].status != "won"):
        if game.moves or game.deal.kind is OWN:  # typing a layout in is work enough
            chosen.setdefault((game.attempt, game.branch), name)
    return set(chosen.values())


def relation(profile: Profile, theirs: Save) -> tuple[Relation, str]:
    """With the name of our copy, if one of the two continues the other."""
    copies = _of_attempt(profile, theirs)
    for name, ours in sorted(copies.items(), key=lambda item: -len(item[1].moves)):
        if ours.continues(theirs):
            return "held", name
        if theirs.continues(ours):
            return "further", name
    return "parted" if copies else "new", ""


def join(profile: Profile, name: str, record: Record) -> str:
    """Keep a copy without losing a move of it or of ours. Returns the name that stands for it."""
    theirs = FORMAT.read(record)
    found, own_name = relation(profile, theirs)
    branch = max((ours.branch + 1 for ours in _of_attempt(profile, theirs).values()), default=0)
    if not (ours := profile.save_named(own_name)):
        own_name = profile.free_name(name)
        profile.store.put(save_key(own_name), record | {"branch": branch})
    elif found == "further":
        ahead = max(theirs, ours, key=lambda copy: copy.cursor)
        both = ours._replace(
            moves=theirs.moves,
            cursor=ahead.cursor,
            status=ahead.status,
            home=ahead.home,
            time=max(ours.time, theirs.time),
            touched=max(ours.touched, theirs.touched),
            sequel="",
            branch=ours.branch if own_name in listed(profile) else branch,
        )
        profile.keep(own_name, both)
    return own_name


def _of_attempt(profile: Profile, game: Save) -> dict[str, Save]:
    return {name: kept for name, kept in profile.saves.items() if kept.attempt == game.attempt}
