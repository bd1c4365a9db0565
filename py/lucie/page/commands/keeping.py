"""Commands for dialogs, settings, storage and the clock."""

from collections.abc import Callable

from lucie.core.tasks import Task
from lucie.page import scorecard
from lucie.page.dialogs import (
    calendar,
    deals,
    guidance,
    ladder,
    layout,
    progress,
    records,
    training,
)
from lucie.page.kinds import SHOWN
from lucie.page.protocol import (
    AcceptImport,
    Afresh,
    Dialog,
    DialogName,
    Import,
    Imported,
    Ladder,
    Plain,
    Reply,
    Set,
    Show,
    Sync,
    Today,
)
from lucie.records import backup
from lucie.records.checks import RecordError
from lucie.session.session import Session
from lucie.words import say, sentences

from .registry import handles, quietly

DIALOGS: dict[DialogName, Callable[[Session], Dialog | Task[Dialog]]] = {
    "new": deals.new_game,
    "pick": deals.pick,
    "games": deals.picker,
    "kept": deals.kept_games,
    "layout": layout.text,
    "settings": records.settings,
    "stats": progress.statistics,
    "learn": training.lessons_and_puzzles,
    "help": guidance.help_page,
    "keys": lambda _: guidance.keys(),
}


@handles("show")
def show(session: Session, command: Show) -> Task[Reply]:
    made = DIALOGS[command["dialog"]](session)
    return {"dialog": made if isinstance(made, dict) else (yield from made)}


@handles("today")
def today(session: Session, command: Today) -> Task[Reply]:
    day = min(command.get("day", session.moment.today), session.moment.today)
    return {"dialog": (yield from calendar.today(session, day, command.get("month", day[:7])))}


@handles("ladder")
def show_ladder(session: Session, command: Ladder) -> Reply:
    return {"dialog": ladder.ladder(session, command.get("game", session.play.deal.game))}


@handles("share")
def share(session: Session, _: Plain) -> Reply:
    play = session.play
    if play.status != "won" or not play.entry.stars:
        return {}
    link = play.deal.link + scorecard.result(play).link
    return {"share": {"text": SHOWN[play.deal.kind].shared(play), "link": link}}


@handles("set")
def change_setting(session: Session, command: Set) -> Reply:
    session.change_setting(command["name"], command["value"])
    return {}


@handles("sync")
def sync(session: Session, command: Sync) -> Task[Reply]:
    return quietly(session.desk.sync(command["stored"]))


@handles("export")
def export(session: Session, _: Plain | Afresh) -> Reply:
    session.play.store_time()
    name = f"lucie-{session.moment.today}.json"
    return {"download": {"name": name, "text": backup.export(session.profile)}}


@handles("afresh", in_review="leaves")
def afresh(session: Session, command: Afresh) -> Task[Reply]:
    if command.get("step") == "erase":
        yield from session.start_afresh()
        return {}
    reply = export(session, command) if command.get("step") == "export" else {}
    return reply | {"dialog": records.afresh_question()}


@handles("import")
def offer_import(session: Session, command: Import) -> Task[Reply]:
    try:
        addition = yield from session.offer_import(command["text"], command["size"])
    except RecordError as fault:
        said = sentences(say("import-refused"), str(fault), say("nothing-changed"))
        return {"dialog": (yield from progress.statistics(session, said))}
    return {"dialog": records.import_question(addition)}


@handles("accept_import")
def accept_import(session: Session, _: AcceptImport) -> Task[Reply]:
    addition = yield from session.accept_import()
    return {"addition": {"writes": addition.writes, "latest": addition.latest}} if addition else {}


@handles("imported", in_review="leaves")
def imported(session: Session, command: Imported) -> Task[Reply]:
    yield from session.imported(command["stored"], command["latest"])
    return {"imported": True}
