"""Takes in what releases 1 and 2 stored, by joining it to what there is, and then removes it.

A tab of theirs may write such records at any time, so this is done at every start that finds one.
"""

from collections.abc import Iterator

from lucie.core import days
from lucie.core.deal import LEVELS
from lucie.core.tasks import Task

from . import copies, entries
from .entries import CHOSEN, HELPED, LOST, OLD, REPEAT, SEEN, UNDONE, UNTIMED, WON, Entry, Win
from .older_formats import FORMATS, LESSON_DONE, Game, Result, Results
from .profile import Profile

_NOTHING = Results([], {}, {}, {})
_UNKNOWN_AID = "".join(sorted(HELPED + UNDONE + REPEAT + UNTIMED))


def take_in(profile: Profile) -> Task[None]:
    store, found = profile.store, {}
    store.learn(FORMATS)
    for key in [key for key in store.texts if store.format_of(key) in FORMATS.values()]:
        yield
        if (value := store.value(key)) is not None:
            found[key] = value
    games = {key: game for key, game in found.items() if isinstance(game, Game)}
    stats, training = found.get("stats", _NOTHING), found.get("training", _NOTHING)
    stars = {k: n for key in found if key.startswith("days:") for k, n in found[key].items()}

    _take_saves(profile, games)
    gains = []
    for gain in _entries([*games.values()], stats, training):
        yield
        gains.append(gain)
    profile.ledger.join(gains)
    balances = _balances(stats, training, found.get("months", {}))
    if balances or stats.streak_days or stars:
        sums = {"balances": balances, "streak_days": stats.streak_days, "stars": stars}
        store.join("opening", sums)
    if training.mistakes:
        store.join("mistakes", {"mistakes": training.mistakes})
    if (level := store.record("settings").get("level")) in LEVELS[1:]:
        store.join("dealing", {"levels": {"lucie": level}})  # release 1 kept no other
    if chosen := found.get("preferences"):
        profile.change_settings(**{name: chosen[name] for name in chosen.keys() - {"target"}})
        if chosen.get("target") and profile.settings.coach == "off":
            profile.change_settings(coach="reshuffles")
    for key in found:
        store.put_text(key, None)


def _take_saves(profile: Profile, games: dict[str, Game]) -> None:
    """A finished game had a copy under `past:`, which is needed only if its save has moved on."""
    saves = (game.save for key, game in games.items() if not key.startswith("past:"))
    played = {(kept.attempt, kept.moves[: kept.cursor]) for kept in saves}
    for key, game in games.items():
        kind, _, name = key.partition(":")
        kept = game.save
        if kind == "past":
            if (kept.attempt, kept.moves) in played:
                continue
            name, kept = f"{name}-past", kept._replace(replaced="", sequel="")
        if profile.free_name(name) == name:
            profile.keep(name, kept)
        else:
            copies.join(profile, name, kept.record())


def _entries(games: list[Game], stats: Results, training: Results) -> Iterator[Entry]:
    told: dict[str, Entry] = {}
    for game in sorted(games, key=lambda game: game.save.status != "won"):
        entry = _of_game(game)
        if earlier := told.get(entry.attempt):  # the save of a win has the last word on it
            is_stale = earlier.win and game.save.status != "won"
            entry = earlier if is_stale else entries.joined(earlier, entry)
        told[entry.attempt] = entry
    for results in (stats, training):
        begun = 0
        for row in results.rows:  # their order made the streaks, so it is kept
            begun = max(begun + 1, _time_of(row.attempt))
            entry = _of_row(row, told.pop(row.attempt, None), stats.streak_days)
            marks = entry.marks if results is stats else "".join(sorted(entry.marks + CHOSEN))
            yield entry._replace(begun=begun, marks=marks)
    yield from (entry for entry in told.values() if entry.outcome != SEEN or entry.marks)


def _of_game(game: Game) -> Entry:
    kept, win = game.save, None
    if game.outcome == WON:
        date = game.ended or days.ordinal(days.of_time(kept.touched))
        win = Win(date, kept.time, kept.cursor, max(game.stars, entries.stars_for(game.marks)))
    about = kept.deal.series, kept.deal.place, kept.attempt
    return Entry(
        *about, game.outcome, game.marks, _time_of(kept.attempt), game.day, game.tries, win
    )


def _of_row(row: Result, told: Entry | None, streak_days: dict[str, list[str]]) -> Entry:
    """A line of the statistics, with all that saves have told of the same attempt."""
    game, _, level = row.series.partition("/")
    date = days.of_number(row.number)
    is_daily = date and (level in LEVELS or date in streak_days.get(game, ()))
    marks = _UNKNOWN_AID if row.outcome == WON and not row.is_unaided else ""
    entry = Entry(
        *row[:4],
        marks="".join(sorted(marks + OLD)) if row.outcome >= LOST and not told else marks,
        day=days.ordinal(date) if is_daily and row.outcome == WON and not told else 0,
        win=Win(0, row.time, 0, entries.stars_for(marks)) if row.outcome == WON else None,
    )
    if not told:
        return entry
    both = entries.joined(entry, told)
    marks = "".join(sorted({*both.marks, *({OLD} & set(told.marks))}))
    win = both.win._replace(time=row.time) if both.win and entry.win and row.time else both.win
    return both._replace(marks=marks, day=told.day, win=win)


def _balances(stats: Results, training: Results, months: object) -> list[object]:
    if not (stats.totals or training.totals or months):
        return []
    followed: dict[str, list[str]] = {}
    for row in stats.rows + training.rows:
        if row.attempt != LESSON_DONE:
            followed.setdefault(row.series, []).append(row.attempt)
    return [{"totals": stats.totals | training.totals, "months": months, "followed": followed}]


def _time_of(attempt: str) -> int:
    """An attempt was named by the time of its deal, in hex."""
    try:
        return int(attempt.partition("-")[0][:13], 16)
    except ValueError:
        return 0
