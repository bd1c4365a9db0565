"""Commands for dialogs, settings, storage and the clock."""

from collections.abc import Callable

from lucie.core.tasks import Task
from lucie.page import lights
from lucie.page.dialogs import calendar, deals, guidance, layout, progress, records, training
from lucie.page.ending import shared_result
from lucie.page.protocol import Dialog, DialogName, Import, Light, Reply, Set, Show, Today
from lucie.records.checks import RecordError
from lucie.session.session import Session
from lucie.words import say, sentences

DIALOGS: dict[DialogName, Callable[[Session], Dialog | Task[Dialog]]] = {
    "new": deals.new_game,
    "pick": deals.pick,
    "games": deals.picker,
    "unfinished": deals.unfinished,
    "layout": layout.text,
    "settings": records.settings,
    "stats": progress.statistics,
    "history": progress.history,
    "lessons": training.lessons,
    "puzzles": training.puzzles,
    "transfer": lambda _: records.transfer(),
    "help": guidance.help_page,
    "keys": lambda _: guidance.keys(),
}


def show(session: Session, command: Show) -> Task[Reply]:
    made = DIALOGS[command["dialog"]](session)
    return {"dialog": made if isinstance(made, dict) else (yield from made)}


def today(session: Session, command: Today) -> Reply:
    day = min(command.get("day", session.moment.today), session.moment.today)
    return {"dialog": calendar.today(session, day, command.get("month", day[:7]))}


def share(session: Session) -> Reply:
    play = session.play
    if play.status != "won" or not play.info.day:
        return {}
    return {"share": {"text": shared_result(play), "link": play.deal.link}}


def light(session: Session, command: Light) -> Reply:
    name = command.get("name") or lights.after(session.light)
    session.set_light("" if name == session.light else name)
    return {"say": lights.spoken(session.shown, session.light)}


def dismiss(session: Session) -> Reply:
    session.decline_offer()
    session.end_welcome()
    session.shown.dismiss()
    return {}


def change_setting(session: Session, command: Set) -> Reply:
    session.change_setting(command["name"], command["value"])
    return {}


def tick(session: Session) -> Reply:
    session.play.store_time()
    return {}


def export(session: Session) -> Task[Reply]:
    text = yield from session.export()
    return {"download": {"name": f"lucie-{session.moment.today}.json", "text": text}}


def offer_import(session: Session, command: Import) -> Task[Reply]:
    try:
        offered = yield from session.offer_import(command["text"], command["size"])
    except RecordError as fault:
        said = sentences(say("import-refused"), str(fault), say("nothing-changed"))
        return {"dialog": records.transfer(said)}
    return {"dialog": records.import_question(session.profile, offered)}


def accept_import(session: Session) -> Task[Reply]:
    return {"imported": (yield from session.accept_import())}
