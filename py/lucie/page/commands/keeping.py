"""Commands for dialogs, settings, storage and the clock."""

from collections.abc import Callable

from lucie.core.tasks import Task
from lucie.page.dialogs import deals, guidance, layout, progress, records
from lucie.page.protocol import Dialog, DialogName, Import, Reply, Set, Show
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
    "transfer": lambda _: records.transfer(),
    "help": guidance.help_page,
    "keys": lambda _: guidance.keys(),
}


def show(session: Session, command: Show) -> Task[Reply]:
    made = DIALOGS[command["dialog"]](session)
    return {"dialog": made if isinstance(made, dict) else (yield from made)}


def dismiss(session: Session) -> Reply:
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
