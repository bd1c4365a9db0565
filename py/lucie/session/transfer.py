"""An import. It is joined to a copy of the profile, and the page stores the result or nothing."""

from collections import Counter
from typing import NamedTuple

from lucie.core.deal import ANY, LEVELS
from lucie.core.tasks import Task
from lucie.records import backup, copies, ledger
from lucie.records.checks import RecordError
from lucie.records.loading import load
from lucie.records.older_sums import Tally
from lucie.records.profile import Profile, save_key
from lucie.records.replay import replay

from . import shelf
from .progress.figures import figures

_PROGRESS = (ledger.PREFIX, "opening", "mistakes")


class Addition(NamedTuple):
    """What a file changes on this device."""

    writes: dict[str, str | None]  # none, if it adds nothing
    played: int
    won: int
    games: Counter[copies.Relation]  # that are taken
    left_out: int  # games, for lack of room
    has_settings: bool
    has_progress: bool  # of any kind
    cuts_streak: bool
    unreadable: int  # records, which are kept aside
    latest: str  # the game that the file last played, if that is taken


def addition(here: Profile, there: Profile) -> Task[Addition]:
    trial = Profile()
    yield from load(trial, here.store.texts)
    trial.store.take_writes()
    before = yield from _tallies(trial)
    yield from _set_aside_illegal_games(trial, there)
    yield from backup.join_all_but_games(trial, there)
    games, left_out, latest = yield from _join_games(trial, there)
    after = yield from _tallies(trial)

    writes = trial.store.take_writes()
    has_settings = trial.settings.chosen != here.settings.chosen
    has_progress = any(key.startswith(_PROGRESS) for key in writes)
    unreadable = sum(key not in trial.store.values for key in writes)
    return Addition(
        writes if games or has_settings or has_progress or unreadable else {},
        played=sum(t.played for t in after.values()) - sum(t.played for t in before.values()),
        won=sum(t.won for t in after.values()) - sum(t.won for t in before.values()),
        games=games,
        left_out=left_out,
        has_settings=has_settings,
        has_progress=has_progress,
        cuts_streak=any(
            after[series].streak < was.streak or after[series].best_streak < was.best_streak
            for series, was in before.items()
        ),
        unreadable=unreadable,
        latest=latest,
    )


def _set_aside_illegal_games(here: Profile, there: Profile) -> Task[None]:
    """A finished game waits to be checked until it is opened, unless it would replace ours."""
    for name, game in there.saves.items():
        yield
        relation, _ = copies.relation(here, game)
        is_unfinished = shelf.section(there, game) != "finished"
        if relation == "further" or (relation != "held" and is_unfinished):
            try:
                yield from replay(game)
            except RecordError as fault:
                there.store.set_aside(save_key(name), fault)


def _join_games(here: Profile, there: Profile) -> Task[tuple[Counter[copies.Relation], int, str]]:
    """Those that the file's device lists, the latest first, for as long as there is room."""
    taken: Counter[copies.Relation] = Counter()
    left_out, latest = 0, ""
    places = Counter(shelf.sections(here).values())
    known = {game.attempt for game in here.saves.values()}
    listed, last_played = copies.listed(there), shelf.latest(there)
    for name, game in there.saves.items():
        yield
        relation, _ = copies.relation(here, game)
        if name not in listed or relation == "held":
            continue
        if relation != "further":
            section = shelf.section(here, game)
            if places[section] >= shelf.KEPT[section]:
                left_out += not game.deal.is_training
                continue
            places[section] += 1
        own_name = copies.join(here, name, there.store.record(save_key(name)))
        if not game.deal.is_training:
            taken[relation if game.attempt in known else "new"] += 1
        if name == last_played:
            latest = own_name
    return taken, left_out, latest


def _tallies(profile: Profile) -> Task[dict[str, Tally]]:
    """Of games, which lessons and puzzles are not."""
    found = {}
    for series in {*profile.ledger.series(), *profile.opening.sums}:
        if series.partition("/")[2] in ("", *LEVELS, ANY):
            found[series] = (yield from figures(profile, series)).tally
    return found
