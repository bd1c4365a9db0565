"""Dialogs that lead to another deal or another game."""

from lucie.coach.phrases import about, title
from lucie.core.deal import OWN, Deal
from lucie.games import GAMES, declared
from lucie.page.names import face, full_name
from lucie.page.protocol import Block, Button, Command, Dialog, Item, Picture
from lucie.records.save import Save
from lucie.session import deals, shelf
from lucie.session.attempt import Attempt
from lucie.session.progress.figures import date_of
from lucie.session.session import Session
from lucie.words import say, sentences

from .parts import choice, dialog, paragraph, picture

_SHOWN = 3  # fans of a kept layout, and cards of each


def warning(session: Session) -> str:
    """What New will do to the game on the table, if that is worth a question."""
    play = session.play
    if deals.new_is_a_loss(session.desk):
        return sentences(say("giving-up"), say("leaving-undo"))
    is_under_way = play.history.turns and play.status == "playing" and not play.deal.is_training
    return say("kept-on-shelf") if is_under_way else ""


def new_game(session: Session, level: str | None = None) -> Dialog:
    blocks: list[Block] = [paragraph(text)] if (text := warning(session)) else []
    return dialog(
        say("new-game"), blocks + _levels(session, level), _deal_button({"do": "new", "sure": True})
    )


def pick(session: Session, number: str = "", level: str | None = None, fault: str = "") -> Dialog:
    label = say("pick-number")
    blocks: list[Block] = [
        {"kind": "number", "name": "number", "label": label, "value": number, "fault": fault}
    ]
    if declared(session.play.deal.game).dealer.level_decides_cards:
        blocks += _levels(session, level)
    return dialog(say("pick"), blocks, _deal_button({"do": "pick", "number": ""}))


def picker(session: Session) -> Dialog:
    items: list[Item] = [
        {
            "label": title(game),
            "command": {"do": "switch", "game": game},
            "note": about(game, "summary"),
            "picture": picture(declared(game).picture),
            "current": game == session.play.deal.game,
            "is_within": declared(game).is_variant,
        }
        for game in GAMES
    ]
    return dialog(say("games"), [paragraph(say("games-kept")), {"kind": "menu", "items": items}])


def kept_games(session: Session) -> Dialog:
    """One list: the unfinished games, and then the finished ones."""
    saves, sections = session.profile.saves, shelf.sections(session.profile)
    items = [
        _kept_game(session, name, saves[name])
        for wanted in ("unfinished", "finished")
        for name, section in sections.items()
        if section == wanted
    ]
    block: Block = {"kind": "menu", "items": items} if items else paragraph(say("my-games.none"))
    has_losses = any(sections[n] == "finished" and saves[n].status != "won" for n in saves)
    return dialog(say("my-games"), [block, *[paragraph(say("my-games.review"))] * has_losses])


def _kept_game(session: Session, name: str, kept: Save) -> Item:
    attempt = Attempt(session.profile, kept.deal, kept.attempt)
    entry, shown = attempt.entry, session.play.save
    is_won = kept.status == "won"
    item: Item = {
        "label": full_name(kept.deal, attempt.day(session.moment.today)),
        "command": {"do": "resume", "name": name},
        "note": say("under-way", count=kept.cursor, home=kept.home),
        "date": date_of(entry) if is_won and entry.win and entry.win.date else kept.touched,
        "current": (kept.attempt, kept.branch) == (shown.attempt, shown.branch),
    }
    if shelf.section(session.profile, kept) == "finished":
        stars = say("stars", count=entry.stars)
        item["note"] = say("past-won", stars=stars) if is_won else say("past-lost")
        item["beside"] = {
            "label": say("review"),
            "command": {"do": "review", "step": "open", "name": name},
        }
    if kept.deal.kind is OWN:
        begins = (say("layout-begins", card=card) for card in b"".join(kept.deal.fans)[:1])
        item["note"] = " · ".join((item["note"], *begins))
        item["picture"] = first_fans(kept.deal)[:2]
        item["removal"] = {"label": say("remove"), "command": {"do": "remove", "name": name}}
    return item


def first_fans(deal: Deal) -> Picture:
    """Enough of a layout to know it by."""
    fans = [fan for fan in deal.fans if fan][:_SHOWN]
    return [[face(card) for card in fan[:_SHOWN]] for fan in fans]


def _deal_button(command: Command) -> Button:
    return {"label": say("deal-cards"), "command": command}


def _levels(session: Session, chosen: str | None) -> list[Block]:
    game = session.play.deal.game
    options = [
        (each, say(f"level-{each}"), about(game, each)) for each in declared(game).dealer.levels
    ]
    chosen = chosen or deals.level_for(session.desk, game)
    return [choice("level", say("level"), chosen, options)] if options else []
