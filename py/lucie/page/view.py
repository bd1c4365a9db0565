"""The view: everything that the page needs to draw the table."""

from lucie.core.advice import Offer, Remark
from lucie.core.piles import RESHUFFLE, STOCK, Move
from lucie.games.advice.phrases import about, title
from lucie.records.settings import SWITCHES
from lucie.session.play import Play
from lucie.session.session import Session
from lucie.words import duration, say, sentences

from .names import deal_name, full_name, message
from .piles import piles
from .protocol import Button, Ending, ReshuffleButton, Stat, View

_VALUE = "\0"  # stands for a figure while the words around it are looked up


def view(session: Session) -> View:
    play, settings = session.play, session.profile.settings
    game, deal, is_own = play.game, play.deal, play.deal.kind == "own"
    moves = game.moves(play.state)
    share = say("share-layout", title=title(deal.game), link=deal.link) if is_own else ""
    return {
        "position": play.position,
        "game": play.name,
        "title": title(deal.game),
        "name": deal_name(deal),
        "heading": full_name(deal),
        "link": deal.link,
        "share": share or full_name(deal),
        "state": play.status,
        "level": say("level-own") if is_own else play.level and say(f"level-{play.level}"),
        "stats": _stats(play),
        "clock": {"time": play.info.time, "runs": play.is_under_way},
        "settings": {name: getattr(settings, name) for name in SWITCHES},
        "actions": _actions(session, moves),
        "reshuffle": _reshuffle(play, moves),
        "rows": {"wide": game.wide, "narrow": game.narrow, "depth": game.depth},
        "piles": piles(game, play.state, moves, play.remark),
        "message": message(_remark(session), play.position),
        "ending": _ending(play) if play.status != "playing" else None,
    }


def _remark(session: Session) -> Remark:
    play, game = session.play, session.play.deal.game
    if play.owes_hint:
        return Remark(say("thinking"))
    if play.remark.text or game in session.profile.settings.welcomed:
        return play.remark
    return Remark(about(game, "welcome"), (Offer(say("got-it"), "dismiss"),))


def _stats(play: Play) -> list[Stat]:
    game = play.game
    stats: list[Stat] = []

    def add(name: str, value: int, around: str = _VALUE, label: str = "") -> None:
        before, _, after = around.partition(_VALUE)
        label = label or say(f"stat-{name}")
        stats.append(
            {"name": name, "label": label, "value": value, "before": before, "after": after}
        )

    if _has_reshuffles(play):
        add("reshuffles", game.reshuffles - play.state.round)
    for stock in game.of_kind(STOCK):
        add("stock", len(play.state.piles[stock]))
        add("pass", play.state.round + 1)
    if play.coaching == "full" and play.findings.harvest:
        harvest, par = play.findings.harvest
        if par is None:
            add("harvest", harvest)
        else:
            add("par", par, say("harvest-of-par", harvest=harvest, par=_VALUE))
    add("moves", play.history.cursor)
    if play.deal.kind == "numbered":
        add("deal", play.deal.number, label=say("stat-daily") if play.info.daily else "")
    return stats


def _has_reshuffles(play: Play) -> bool:
    """A layout of one's own may have none to use, and still shows the button and the count."""
    return bool(play.game.reshuffles) or play.deal.kind == "own"


def _actions(session: Session, moves: list[Move]) -> dict[str, bool]:
    history = session.play.history
    return {
        "undo": history.cursor > 0 or session.can_undo_deal,
        "redo": history.cursor < len(history.turns) or session.can_redo_deal,
        "hint": session.play.status != "won",
        "reshuffle": RESHUFFLE in moves,
        "restart": True,
        "new": True,
        "restart_round": history.cursor > history.round_start(history.state.round),
    }


def _reshuffle(play: Play, moves: list[Move]) -> ReshuffleButton | None:
    if not _has_reshuffles(play):
        return None
    is_stuck = all(move == RESHUFFLE or move.source in play.game.homes for move in moves)
    is_spent = play.coaching == "full" and play.findings.is_spent
    return {
        "left": say("reshuffles-left", count=play.game.reshuffles - play.state.round),
        "lit": RESHUFFLE in moves and (is_stuck or is_spent),
        "hint": play.remark.hint == RESHUFFLE,
    }


def _ending(play: Play) -> Ending:
    buttons: list[Button] = [{"label": say("new-game"), "command": {"do": "new"}}]
    if play.status == "lost":
        heading, text = say("lost"), play.findings.why_lost
        buttons.insert(0, {"label": say("undo"), "command": {"do": "undo"}})
    else:
        heading, time = say("won"), duration(play.info.time)
        text = say("won-text", deal=deal_name(play.deal), moves=play.history.cursor, time=time)
        text = sentences(text, "" if play.info.aided else say("won-unaided"))
    review = [message(line, play.position) for line in play.findings.review]
    return {"title": heading, "text": text, "review": review, "buttons": buttons}
