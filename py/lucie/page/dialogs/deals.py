"""Dialogs that lead to another deal or another game."""

from lucie.games import GAMES, declared
from lucie.games.advice.phrases import about, title
from lucie.page.names import full_name
from lucie.page.protocol import Block, Button, Command, Dialog, Item
from lucie.session import shelf
from lucie.session.session import Session
from lucie.words import say

from .parts import choice, dialog, paragraph, picture, warning


def new_game(session: Session, level: str | None = None) -> Dialog:
    blocks = warning(session, session.play.deal.game) + _levels(session, level)
    return dialog(say("new-game"), blocks, _deal_button({"do": "new", "sure": True}))


def ask(session: Session, heading: str, command: Command, news: str = "") -> Dialog:
    blocks = warning(session, session.play.deal.game)
    blocks[:0] = [paragraph(news)] * bool(news)
    return dialog(heading, blocks, _deal_button(command))


def pick(session: Session, number: str = "", level: str | None = None, fault: str = "") -> Dialog:
    label = say("pick-number")
    blocks: list[Block] = [
        {"kind": "number", "name": "number", "label": label, "value": number, "fault": fault},
        *_levels(session, level) * declared(session.play.deal.game).dealer.level_decides_cards,
        *warning(session, session.play.deal.game),
    ]
    return dialog(say("pick"), blocks, _deal_button({"do": "pick", "number": ""}))


def picker(session: Session) -> Dialog:
    items: list[Item] = [
        {
            "label": title(game),
            "command": {"do": "switch", "game": game},
            "note": about(game, "summary"),
            "picture": picture(declared(game).picture),
            "current": game == session.play.deal.game,
        }
        for game in GAMES
    ]
    return dialog(say("games"), [paragraph(say("games-kept")), {"kind": "menu", "items": items}])


def unfinished(session: Session) -> Dialog:
    items: list[Item] = [
        {
            "label": full_name(kept.deal, kept.day),
            "command": {"do": "resume", "name": name},
            "note": say("moves-and-home", count=kept.cursor, home=kept.home)
            if kept.home
            else say("moves", count=kept.cursor),
            "date": kept.touched,
        }
        for name, kept in shelf.unfinished(session.profile).items()
        if kept.deal != session.play.deal
    ]
    block: Block = {"kind": "menu", "items": items} if items else paragraph(say("none-unfinished"))
    return dialog(say("unfinished"), [block])


def _deal_button(command: Command) -> Button:
    return {"label": say("deal-cards"), "command": command}


def _levels(session: Session, chosen: str | None = None) -> list[Block]:
    game = session.play.deal.game
    levels = declared(game).dealer.levels
    options = [(level, say(f"level-{level}"), about(game, level)) for level in levels]
    return [choice("level", say("level"), chosen or session.level_for(game), options)] * bool(
        levels
    )
