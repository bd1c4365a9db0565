"""The ladder: a game's rungs, the stars won on each, and the next to try."""

from lucie.coach.phrases import title
from lucie.games import GAMES, declared, first_with
from lucie.page.protocol import Block, Command, Dialog, Item, Rung
from lucie.reading import links
from lucie.session.progress.training import next_rung, stars_by_rung
from lucie.session.session import Session
from lucie.words import say

from .parts import dialog


def way_in(session: Session) -> Item:
    game = _with_ladder(session.play.deal.game)
    note = say(
        "deal-of-game", title=title(game), deal=_progress(stars_by_rung(session.profile, game))
    )
    return {"label": say("ladder"), "note": note, "command": {"do": "ladder"}, "action": "ladder"}


def ladder(session: Session, wanted: str) -> Dialog:
    game = _with_ladder(wanted)
    won = stars_by_rung(session.profile, game)
    following = next_rung(game, won).number
    games: list[Item] = [
        {"label": title(each), "command": {"do": "ladder", "game": each}, "current": each == game}
        for each in GAMES
        if declared(each).training
    ]
    onward: Item = {
        "label": say("ladder.next", number=following),
        "note": _progress(won),
        "command": _opening(game, following),
    }
    rungs: list[Rung] = [
        {
            "label": say("calendar-day", date=say("deal-rung", number=number), stars=stars),
            "command": _opening(game, number),
            "text": say("figure", number=number),
            "stars": stars,
            "is_next": number == following,
        }
        for number, stars in enumerate(won, 1)
    ]
    blocks: list[Block] = [
        {"kind": "menu", "items": games, "in_a_row": True},
        {"kind": "menu", "items": [onward]},
        {"kind": "rungs", "rungs": rungs},
    ]
    return dialog(say("ladder.title"), blocks)


def _with_ladder(wanted: str) -> str:
    return first_with(lambda game: game.training, wanted)


def _opening(game: str, number: int) -> Command:
    return {"do": "train", "link": links.rung(game, number).link}


def _progress(stars: list[int]) -> str:
    return say("ladder.solved", count=sum(map(bool, stars)), all=len(stars))
