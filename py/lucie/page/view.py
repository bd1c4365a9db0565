"""The view: everything that the page needs to draw the table."""

from lucie.coach.phrases import title
from lucie.coach.reading import Round
from lucie.core.advice import Remark
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import STOCK
from lucie.records.settings import LOOKS, SWITCHES
from lucie.session import notes
from lucie.session.play import Play
from lucie.session.progress import daily
from lucie.session.review import Review
from lucie.session.session import Session
from lucie.words import say, sentences

from . import lights, scorecard
from .arrows import arrows
from .kinds import SHOWN
from .names import deal_name, full_name, message, mistake_story, stat
from .piles import arrangement, piles
from .protocol import Command, Message, ReshuffleButton, Reviewing, Stat, View


def view(session: Session) -> View:
    play, settings, review = session.shown, session.profile.settings, session.review
    game, deal, day = play.game, play.deal, (review or session.play).day
    moves, remark = game.moves(play.state), _remark(session)
    kind, rival = SHOWN[deal.kind], session.play.announced_rival
    level, level_note = kind.level(play)
    is_looking_on = bool(review and review.mode != "practice")
    share = say("share-layout", title=title(deal.game), link=deal.link) if deal.fans else ""
    return {
        "position": play.position,
        "game": session.play.name,
        "title": title(deal.game),
        "name": deal_name(deal, day),
        "heading": full_name(deal, day),
        "link": deal.link,
        "share": share or full_name(deal),
        "state": "review" if review else play.status,
        "outlook": play.findings.reading.outlook() or "",
        "level": level,
        "level_note": level_note,
        "stats": _stats(play, day),
        "clock": {"time": play.time, "runs": play.is_running and not review},
        "settings": {name: getattr(settings, name) for name in SWITCHES},
        "looks": {name: getattr(settings, name) for name in LOOKS},
        "language": session.speech.language,
        "chosen_language": settings.language,
        "actions": _actions(session, moves),
        "is_training": deal.is_training,
        "is_daily_due": daily.is_due(session.profile, session.play.deal.game, session.moment.today),
        "home_label": say("home") if notes.is_first_screen(session.profile, session.play) else "",
        "reshuffle": _reshuffle(play, moves),
        "rows": arrangement(play.history),
        "piles": piles(play.history, [] if is_looking_on else moves, remark, play.chosen),
        "arrows": arrows(game, play.state, remark),
        "friend": scorecard.to_beat(rival) if rival and not review else "",
        "message": _message(session, remark),
        "ending": kind.ending(session) if play.status != "playing" and not review else None,
        "review": _reviewing(review) if review else None,
    }


def _remark(session: Session) -> Remark:
    remark = session.remark if session.review else _in_play(session)
    return remark._replace(lit=remark.lit + lights.cards(session.shown))


def _in_play(session: Session) -> Remark:
    play, remark = session.play, session.remark
    if play.findings.loss and play.findings.loss.way_back:  # the end screen has that button
        return remark._replace(offers=())
    if play.talk.has_answer or play.owes_hint or play.is_drawing or remark.warns:
        return remark
    if play.status == "lost":
        return remark
    kept = session.profile.mistakes.get(play.deal) if play.deal.is_training else None
    if kept and not (play.history.cursor or play.chosen):
        return Remark(mistake_story(kept, session.moment.today))
    return notes.waiting(session.desk) or remark


def _message(session: Session, remark: Remark) -> Message:
    said = message(remark, session.shown.position)
    if session.review and session.review.mode != "practice" and session.shown.status != "won":
        command: Command = {"do": "review", "step": "try"}
        said["buttons"] = [{"label": say("review-try"), "command": command, "action": "review-try"}]
    return said


def _stats(play: Play, day: str) -> list[Stat]:
    game, kind, stats = play.game, SHOWN[play.deal.kind], []
    if kind.has_reshuffles(play):
        stats.append(stat("reshuffles", game.reshuffles - play.state.round))
    for stock in game.of_kind(STOCK):
        stats += stat("stock", len(play.state.piles[stock])), stat("pass", play.state.round + 1)
    if play.coaching == "full" and play.coach.counts:
        stats.append(_count(play.findings.reading.rounds()))
    if goal := game.setup.goal:
        stats.append(stat("goal", max(0, goal - game.home(play.state))))
    return [*stats, stat("moves", play.history.cursor), *kind.figures(play.deal, day)]


def _count(rounds: tuple[Round, ...]) -> Stat:
    """It holds its place while it is unknown. The hook keeps the round's par."""
    par, count = (rounds[-1].par, rounds[-1].to_come) if rounds else (None, None)
    figure = stat("par", par or 0, say("stat-par", count=count or 0))
    figure["command"] = {"do": "explain"}
    if count is None:
        return figure | {"shown": say("no-figure"), "hook": "unknown"}
    return figure if par == count else figure | {"shown": str(count)}


def _actions(session: Session, moves: list[Move]) -> dict[str, bool]:
    history, desk = session.shown.history, None if session.review else session.desk
    return {
        "undo": history.cursor > 0 or bool(desk and desk.can_undo_deal),
        "redo": history.cursor < len(history.turns) or bool(desk and desk.can_redo_deal),
        "hint": session.shown.status != "won",
        "reshuffle": RESHUFFLE in moves,
        "draw": any(move.is_on_request for move in moves),
        "restart": bool(history.turns),
        "new": True,
    }


def _reshuffle(play: Play, moves: list[Move]) -> ReshuffleButton | None:
    if not SHOWN[play.deal.kind].has_reshuffles(play):
        return None
    if play.game.draws and play.state.round == play.game.reshuffles:
        hint = play.remark.hint
        return {
            "action": "draw",
            "label": say("draw"),
            "lit": bool(moves and all(m.is_on_request for m in moves))
            or bool(hint and hint.is_on_request),
            "hint": False,
            "is_pressed": play.is_drawing,
        }
    is_stuck = all(move.redeals or move.source in play.game.homes for move in moves)
    is_spent = play.findings.reading.more(play.history.cursor) == 0 and (
        play.coaching != "off" or play.deal.is_training
    )
    may_undo = any(offer.action == "why" for offer in play.remark.offers)
    return {
        "action": "reshuffle",
        "label": say("move-reshuffle"),
        "is_pressed": False,
        "lit": RESHUFFLE in moves and (is_stuck or is_spent) and not may_undo,
        "hint": bool(play.remark.hint and play.remark.hint.redeals),
    }


def _reviewing(review: Review) -> Reviewing:
    story = review.story
    return {
        "is_practice": review.mode == "practice",
        "is_playing": review.is_playing,
        "index": review.index,
        "length": review.length,
        "saying": sentences(
            say("review-position", number=review.index, last=review.length),
            story.sayings[review.index] if story else "",
        ),
        "chart": {"caption": story.caption, "top": story.top, "values": [*story.values]}
        if story
        else None,
        "slips": [*story.slips] if story else [],
        "decider": story.decider if story else None,
    }
