"""Commands for dialogs, settings, storage and the clock."""

from lucie.advice.base import Json, Remark
from lucie.core.tasks import Task
from lucie.saved import backup
from lucie.saved.profile import PLAY
from lucie.saved.records import RecordError
from lucie.screens import dialogs
from lucie.session import Session
from lucie.words import dialogs as words
from lucie.words import faults

from . import dealing


def show(session: Session, command: Json) -> None:
    session.once["dialog"] = dialogs.BY_NAME[command["dialog"]](session, {})


def dismiss(session: Session, _: Json) -> None:
    session.end_welcome()
    session.say(Remark())


def change_setting(session: Session, command: Json) -> None:
    session.profile.change_settings({command["name"]: command["value"]})
    session.is_stale = True
    if command["name"] == "coach":
        if session.coaching == "full" and session.play.is_under_way:
            session.play.note(aided=True)
        session.moved()


def tick(session: Session, _: Json) -> None:
    session.save_time()


def sync(session: Session, command: Json) -> Task[None]:
    """Catch up with another tab. If that tab plays this same game, follow it."""
    play, profile = session.play, session.profile
    latest = command["stored"] | profile.writes  # which the page has not seen yet
    changed = profile.absorb({key: text for key, text in latest.items() if text is not None})
    session.is_stale |= bool(changed)
    theirs = profile.saves.get(play.name)
    if not theirs:
        return
    if PLAY + play.name in changed:
        ours = play.save()
        if (theirs.deal, theirs.moves, theirs.cursor) == (ours.deal, ours.moves, ours.cursor):
            play.info = theirs._replace(moves=(), time=max(theirs.time, ours.time))
        elif followed := (yield from session.load(play.name)):
            session.put_on_table(followed, save=False)
    else:
        session.enter_news()  # in case both tabs wrote the statistics at the same moment


def export(session: Session, _: Json) -> Task[None]:
    session.save()
    text = yield from backup.export(session.profile)
    session.once["download"] = {"name": f"lucie-{session.today}.json", "text": text}


def import_file(session: Session, command: Json) -> Task[None]:
    offered, session.offered = session.offered, None
    if not command.get("sure"):
        try:
            session.offered = yield from backup.read(command["text"], command["size"])
        except RecordError as fault:
            said = {"fault": faults.NOT_IMPORTED.format(fault=fault)}
            session.once["dialog"] = dialogs.transfer(session, said)
        else:
            session.once["dialog"] = dialogs.import_question(session.profile, session.offered)
    elif offered:
        session.profile.replace_all(offered.stored)
        session.has_game = False
        yield from dealing.start(session, {"stored": session.profile.stored})
        session.say(Remark(words.IMPORTED))
