"""Commands for a layout of one's own, typed or tapped together."""

from lucie.core.advice import Remark
from lucie.core.tasks import Task
from lucie.page.dialogs import layout
from lucie.page.dialogs.deals import kept_games
from lucie.page.protocol import Compose, Layout, Remove, Reply
from lucie.reading import draft, entered, links
from lucie.reading.typed import MOST_BYTES, LayoutError
from lucie.records.draft import Draft
from lucie.session import deals
from lucie.session.session import Session
from lucie.words import say, sentences

from .registry import handles


@handles("draft")
def keep(session: Session, command: Layout) -> Reply:
    if len(command["text"]) <= MOST_BYTES:
        typed = layout.draft_of(session)._replace(
            text=command["text"], reshuffles=command["reshuffles"]
        )
        session.keep_draft(typed)
    return {}


@handles("layout", in_review="leaves")
def lay_out(session: Session, command: Layout) -> Task[Reply]:
    keep(session, command)
    try:
        deal, notes, rival = entered.read(
            layout.game_for(session), command["text"], command["reshuffles"]
        )
    except (LayoutError, links.DealError) as fault:
        return _to_mend(session, command, fault)
    session.play.answer(Remark())  # of an earlier reading, if the cards are the same
    yield from deals.open_deal(session.desk, deal)
    if rival:
        session.play.set_rival(rival)
    if notes:
        kept = session.play.remark.text if session.play.talk.has_answer else ""
        session.play.answer(Remark(sentences(notes, kept), warns=True))
    return {}


@handles("deck")
def open_deck(session: Session, command: Layout) -> Reply:
    text = command["text"]
    if text != layout.draft_of(session).tapped:
        text = draft.with_last_fan_ended(text)
    return _deck(session, text, command["reshuffles"])


@handles("compose")
def compose(session: Session, command: Compose) -> Reply:
    kept = layout.draft_of(session)
    text = kept.text
    try:
        match command["step"]:
            case "add":
                text = draft.with_card(text, command["card"])
            case "choose" | "choose place":
                return _deck(session, text, kept.reshuffles, command)
            case "insert":
                text = draft.with_card_inserted(text, command["chosen"], command["card"])
            case "correct":
                text = draft.with_card_corrected(text, command["chosen"], command.get("card"))
            case "take back":
                text = draft.without_last_card(text)
            case "break":
                text = draft.with_break_changed(text)
            case step:  # what is replaced can always be brought back
                text = "" if step == "clear" else kept.earlier
                earlier = kept.text or kept.earlier
                session.keep_draft(kept._replace(text=text, earlier=earlier))
    except LayoutError:
        pass  # another tab has typed over it; `_deck` will say what is wrong
    if command["step"] == "earlier text":
        return {"dialog": layout.text(session)}
    return _deck(session, text, kept.reshuffles)


def _deck(session: Session, text: str, reshuffles: str, tapped: Compose | None = None) -> Reply:
    typed: Layout = {"do": "deck", "text": text, "reshuffles": reshuffles}
    keep(session, typed)
    session.keep_draft((kept := layout.draft_of(session))._replace(tapped=kept.text))
    has_earlier = kept.earlier not in ("", text)
    try:
        return {"dialog": layout.deck(draft.fans_of(text), tapped, has_earlier=has_earlier)}
    except LayoutError as fault:
        return _to_mend(session, typed, fault)


@handles("remove")
def remove(session: Session, command: Remove) -> Task[Reply]:
    if kept := session.profile.save_named(command["name"]):
        if not command.get("sure"):
            return {"dialog": layout.removal_question(command["name"], kept.deal)}
        yield from deals.remove(session.desk, kept.deal)
        session.close_review()
    return {"dialog": kept_games(session)}


def _to_mend(session: Session, command: Layout, fault: ValueError) -> Reply:
    typed = Draft(command["text"], command["reshuffles"])
    line = fault.line if isinstance(fault, LayoutError) else 0
    # A local letter may have been read as another suit's, and the fault be a consequence of that.
    letters = say("layout-letters") if session.speech.language != "en" and line else ""
    return {"dialog": layout.text(session, typed, sentences(str(fault), letters), line)}
