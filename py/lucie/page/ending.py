"""The panel at the end of a game."""

from lucie.games.advice.offers import go_back
from lucie.records.stats import board
from lucie.session.play import Play
from lucie.session.session import Session
from lucie.words import duration, say, sentences

from .names import button, deal_name, message
from .protocol import Button, Ending


def ending(session: Session) -> Ending:
    play = session.play
    new: Button = {"label": say("new-game"), "command": {"do": "new"}}
    review: Button = {
        "label": say("review"),
        "command": {"do": "review", "step": "open"},
        "action": "review",
    }
    summary = [message(line, play.position) for line in play.findings.summary]
    if play.status == "lost":
        way_back = play.findings.way_back
        undo: Button = {"label": say("undo"), "command": {"do": "undo"}}
        first = [] if way_back is None else [button(go_back(way_back), play.position)]
        return {
            "title": say("lost"),
            "text": play.findings.why_lost,
            "stars": None,
            "summary": summary,
            "buttons": [*first, undo, review, new],
        }
    time, stars = duration(play.info.time), play.info.stars
    text = say("won-text", deal=deal_name(play.deal), moves=play.history.cursor, time=time)
    replay: Button = {"label": say("replay"), "command": {"do": "replay", "link": play.deal.link}}
    return {
        "title": say("won"),
        "text": sentences(text, "" if play.info.aided else say("won-unaided"), _bests(session)),
        "stars": {
            "name": "stars",
            "label": _how_to_do_better(play),
            "value": stars,
            "before": "",
            "after": say("of-three-stars"),
        },
        "summary": summary,
        "buttons": [new, review, replay],
    }


def _how_to_do_better(play: Play) -> str:
    if play.info.stars != 2:
        return say("stars-one" if play.info.stars == 1 else "stars-three")
    if play.info.aided:
        return say("stars-two-aided")
    return say("stars-two-rounds" if play.findings.rounds else "stars-two-length")


def _bests(session: Session) -> str:
    """The records that this win holds."""
    play, stats = session.play, session.profile.stats
    if not (result := stats.recent.get(play.info.attempt)):
        return ""
    tally = stats.tally(board(play.deal.game, play.deal.level))
    is_latest = (
        next(r for r in reversed(stats.recent.values()) if r.board == result.board) is result
    )
    is_fastest = result.unaided and max(1, result.time) == tally.best_time
    is_longest = is_latest and tally.streak == tally.best_streak > 1
    return sentences(
        say("best-time") if is_fastest else "",
        say("best-streak", count=tally.streak) if is_longest else "",
    )
