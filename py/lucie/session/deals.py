"""Which deal a link, a number, a day or a press of New leads to.

Only New gives a game up. Whatever else leaves one puts it aside, and says so.
"""

from lucie.core.advice import Remark
from lucie.core.deal import ANY, DEFAULT_GAME, LEVELS, Deal
from lucie.core.tasks import Task
from lucie.games import declared
from lucie.reading.links import AnyDeal
from lucie.reading.rivals import Result
from lucie.records.entries import OPEN
from lucie.words import say

from . import shelf
from .desk import Desk


def level_for(desk: Desk, game: str) -> str:
    """That of the deal on the table, or else the last choice. Luck is only ever chosen."""
    play = desk.current
    if play and play.deal.game == game and play.level in LEVELS:
        return play.level
    chosen = desk.profile.dealing.levels.get(game)
    return chosen if chosen in (*LEVELS, ANY) else LEVELS[0]


def choose_level(desk: Desk, level: str) -> None:
    levels = {**desk.profile.dealing.levels, desk.play.deal.game: level}
    desk.profile.change_dealing({"levels": levels})


def start(desk: Desk, name: str = "", *, afresh: bool = False) -> Task[None]:
    """Open the named game, or the one played last, or else a new one, if none is open yet."""
    for wanted in () if afresh else (name, next(iter(desk.profile.saves), "")):
        if not desk.current:
            yield from desk.reopen(wanted)
    if not desk.current:
        yield from _fresh(desk, DEFAULT_GAME, level_for(desk, DEFAULT_GAME))


def new_is_a_loss(desk: Desk) -> bool:
    """The warning asks this, and so does `new`."""
    return desk.play.deal.kind.is_counted and desk.play.entry.outcome == OPEN


def new(desk: Desk, level: str) -> Task[None]:
    if new_is_a_loss(desk):
        desk.play.attempt.lose(desk.moment)
    yield from _fresh(desk, desk.play.deal.game, level)


def follow_link(desk: Desk, target: Deal | AnyDeal, rival: Result | None = None) -> Task[None]:
    if isinstance(target, AnyDeal):
        return (yield from switch(desk, *target))
    yield from open_deal(desk, target, shows_result=bool(rival) or not target.is_training)
    if rival:
        desk.play.set_rival(rival)


def open_deal(desk: Desk, deal: Deal, day: str = "", *, shows_result: bool = False) -> Task[None]:
    """Go on with the deal if it is unfinished. Otherwise deal it, or else show how it ended."""
    before = desk.current.name if desk.current else shelf.latest(desk.profile)
    name, kept = shelf.of_deal(desk.profile, deal, day) or ("", None)
    if not (kept and (shows_result or kept.status == "playing") and (yield from desk.resume(name))):
        yield from _lay(desk, deal)
    left, play = desk.profile.save_named(before), desk.play
    is_aside = left and left.moves and left.status == "playing" and before != play.name
    if left and is_aside and not (deal.is_training or left.deal.is_training):
        is_an_undo_away = play.save.replaced == before and not play.history.cursor
        text = say("kept-by-undo" if is_an_undo_away else "kept-on-shelf")
        play.talk.answer(Remark(text, about=before))


def open_daily(desk: Desk, day: str, level: str = "") -> Task[None]:
    """With no level, the day's deal that is under way, or else that of the player's level."""
    game = desk.play.deal.game
    dealer = declared(game).dealer
    of_day = (shelf.of_deal(desk.profile, dealer.daily(game, each, day), day) for each in LEVELS)
    begun = [kept for _, kept in filter(None, of_day) if kept.moves and kept.status == "playing"]
    deal = dealer.daily(game, level or level_for(desk, game), day)
    if begun and not level:
        deal = max(begun, key=lambda kept: kept.touched).deal
    yield from open_deal(desk, deal, day)
    desk.play.attempt.catch_up(day, desk.moment)


def switch(desk: Desk, game: str, level: str = "") -> Task[None]:
    """Go on with a game's latest deal, at this level if one is given, or else start one."""
    dealer = declared(game).dealer
    for name, kept in shelf.games(desk.profile).items():
        is_wanted = kept.deal.game == game and level in ("", dealer.level_of(kept.deal))
        if is_wanted and (yield from desk.resume(name)):
            return
    yield from _fresh(desk, game, level or level_for(desk, game))


def remove(desk: Desk, deal: Deal) -> Task[None]:
    """Every game of a deal goes, and the table turns to the latest that is left. Results stay."""
    if desk.play.deal == deal:
        others = (name for name, kept in shelf.games(desk.profile).items() if kept.deal != deal)
        if not (yield from desk.resume(next(others, ""))):
            yield from new(desk, level_for(desk, deal.game))
    for name, kept in desk.profile.saves.items():
        if kept.deal == deal:
            desk.profile.drop(name)


def leave_training(desk: Desk) -> Task[None]:
    if not (yield from desk.resume(shelf.latest(desk.profile))):
        yield from _fresh(desk, desk.play.deal.game, level_for(desk, desk.play.deal.game))


def _fresh(desk: Desk, game: str, level: str) -> Task[None]:
    used = desk.profile.dealing.used(f"{game}/{level}")
    yield from _lay(desk, (yield from declared(game).fresh(game, level, desk.moment.luck, used)))


def _lay(desk: Desk, deal: Deal) -> Task[None]:
    """A listed deal is crossed off, so that New repeats none until its list is used up."""
    yield from desk.lay(deal)
    dealer, profile = declared(deal.game).dealer, desk.profile
    level = dealer.level_of(deal)
    if numbers := dealer.listed(level):
        name, place = f"{deal.game}/{level}", numbers.index(deal.number)
        profile.change_dealing(profile.dealing.with_used(name, place, len(numbers)))
