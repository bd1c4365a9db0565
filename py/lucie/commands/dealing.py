"""Commands that put another game on the table."""

from lucie.advice.base import Json, Remark
from lucie.core.deal import Deal
from lucie.core.tasks import Task
from lucie.games import DEFAULT
from lucie.games import links as deals
from lucie.games.links import DealError
from lucie.games.lucie import layout
from lucie.play import Play
from lucie.screens import dialogs
from lucie.screens.view import deal_name
from lucie.session import Session
from lucie.words import faults, of_game
from lucie.words import table as words

_RANDOM_NUMBERS = 999_999  # short enough to tell a friend


def start(session: Session, command: Json) -> Task[None]:
    """Open the link's game, or the named one, or the one played last, or else a new one."""
    session.profile.absorb(command["stored"])
    yield from link(session, command)
    if not session.has_game:
        latest = [name for name, _ in session.profile.shelf()[:1]]
        if saved := (yield from session.load(command.get("name") or "".join(latest))):
            session.put_on_table(saved, save=False)
        else:
            yield from _open(session, _random(session, DEFAULT, session.level))


def link(session: Session, command: Json) -> Task[None]:
    if not command.get("link"):
        return
    try:
        deal = deals.read_link(command["link"])
    except DealError as fault:
        session.profile.notices.append(faults.BAD_LINK.format(fault=fault))
        return
    is_on_table = session.has_game and session.play.game.deal == deal
    if not (deal.number or deal.layout):
        yield from _switch(session, deal.game, deal.level)
    elif not (is_on_table or (yield from _resume(session, deal))):
        yield from _open(session, deal)
        earlier = session.profile.saves.get(session.play.info.replaced)
        if earlier and earlier.is_unfinished:
            session.say(Remark(words.SET_ASIDE))
    session.once["linked"] = session.play.game.deal.link


def new(session: Session, command: Json) -> Task[None]:
    if session.play.is_under_way and not command.get("sure"):
        session.once["dialog"] = dialogs.new_game(session, command)
        return
    deal = _random(session, session.play.game.deal.game, _chosen_level(session, command))
    yield from _leave_for(session, deal)


def restart(session: Session, _: Json) -> Task[None]:
    old = session.play
    if old.turns:
        old.note(aided=True)
        session.save()
        kept = {"attempt": old.info.attempt, "daily": old.info.daily, "replaced": old.name}
        _show(session, (yield from session.deal(old.game.deal, aided=True, **kept)))


def daily(session: Session, command: Json) -> Task[None]:
    play = session.play
    deal = deals.numbered(play.game.deal.game, session.level, int(session.today.replace("-", "")))
    if play.is_under_way and play.game.deal != deal and not command.get("sure"):
        session.once["dialog"] = dialogs.daily(session)
        return
    yield from _leave_for(session, deal)
    session.play.note(daily=session.today)
    session.save()


def pick(session: Session, command: Json) -> Task[None]:
    try:
        number = deals.read_number(command["number"])
    except DealError as fault:
        session.once["dialog"] = dialogs.pick(session, command | {"fault": str(fault)})
        return
    level = _chosen_level(session, command)
    yield from _leave_for(session, deals.numbered(session.play.game.deal.game, level, number))


def enter_layout(session: Session, command: Json) -> Task[None]:
    try:
        deal = deals.own(layout.read(command["text"]), command["reshuffles"])
    except layout.LayoutError as fault:
        session.once["dialog"] = dialogs.enter_layout(session, command | {"fault": str(fault)})
        return
    yield from _leave_for(session, deal)


def switch(session: Session, command: Json) -> Task[None]:
    yield from _switch(session, command["game"], "")


def resume(session: Session, command: Json) -> Task[bool]:
    saved = yield from session.load(command["name"])
    if saved:
        saved.note(sequel="")
        _show(session, saved)
    return saved is not None


def _switch(session: Session, game: str, level: str) -> Task[None]:
    """Go on with a game's latest deal, at this level if one is given, or else start one."""
    for name, kept in session.profile.shelf(game):
        if level in ("", kept.deal.level) and (yield from resume(session, {"name": name})):
            return
    yield from _open(session, _random(session, game, level or session.level))


def _resume(session: Session, deal: Deal, *, unless_over: bool = False) -> Task[bool]:
    """Take up the latest saved game of a deal, if there is one."""
    for name, kept in session.profile.shelf(deal.game):
        if kept.deal == deal:
            is_wanted = kept.status == "playing" or not unless_over
            return is_wanted and (yield from resume(session, {"name": name}))
    return False


def _leave_for(session: Session, deal: Deal) -> Task[None]:
    if deal.game == session.play.game.deal.game:
        session.enter_result(given_up=True)
    if not (yield from _resume(session, deal, unless_over=True)):
        yield from _open(session, deal)


def _open(session: Session, deal: Deal) -> Task[None]:
    """Deal afresh. Undo leads back to the last game of the same kind."""
    if session.has_game and session.play.game.deal.game == deal.game:
        replaced = session.play.name
    else:
        replaced = next((name for name, _ in session.profile.shelf(deal.game)), "")
    _show(session, (yield from session.deal(deal, replaced=replaced)))


def _show(session: Session, play: Play) -> None:
    deal = play.game.deal
    if session.has_game and session.play.name != play.name:
        session.save_time()
    session.put_on_table(
        play, words.DEALT.format(title=of_game(deal.game).title, deal=deal_name(deal))
    )


def _random(session: Session, game: str, level: str) -> Deal:
    return deals.numbered(game, level, session.luck % _RANDOM_NUMBERS + 1)


def _chosen_level(session: Session, command: Json) -> str:
    if "level" not in command:
        return session.level
    session.profile.change_settings({"level": command["level"]})
    return deals.read_level(command["level"])
