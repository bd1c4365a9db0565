"""Dialogs about what is stored: settings, export and import."""

from lucie.core.cards import DECK, DOWN
from lucie.page.names import face
from lucie.page.protocol import Block, Button, ChoiceBlock, Dialog, Item
from lucie.records import backup
from lucie.records.settings import COACHES, LOOKS, SWITCHES
from lucie.session.session import Session
from lucie.session.transfer import Addition
from lucie.words import say

from .parts import choice, dialog, paragraph, picture

_SAMPLES = {"deck": "QH | 7S", "spread": "9C 4D KS", "table": "AS"}


def settings(session: Session) -> Dialog:
    chosen = session.profile.settings
    names = [*SWITCHES, "nudge"]
    if session.speech.catalogue.has_own_indices:
        names.append("plain_indices")
    options = [(name, say(f"coach-{name}"), say(f"coach-{name}.note")) for name in COACHES]
    blocks: list[Block] = [
        choice("coach", say("coach"), chosen.coaching(session.play.level), options),
        *(_look(name, getattr(chosen, name)) for name in LOOKS),
    ]
    for name in names:
        label, value = say(f"switch-{name}"), getattr(chosen, name)
        blocks.append({"kind": "switch", "name": name, "label": label, "value": value})
    if languages := session.speech.languages:
        named = ((code, name, "") for code, name in languages)
        tongue = choice("language", say("language"), session.speech.language, named)
        for option in tongue["options"]:
            option["lang"] = option["value"]
        blocks.insert(0, tongue)  # first, for one who cannot read the rest
    form = dialog(say("settings"), blocks)
    form["sets"] = True
    return form


def _look(name: str, chosen: str) -> ChoiceBlock:
    """Each is shown on a few cards, if it can be seen in a still picture."""
    labels = [(value, say(f"choice-{name}.{value}"), "") for value in LOOKS[name]]
    look = choice(name, say(f"choice-{name}"), chosen, labels)
    for option in look["options"]:
        if name in _SAMPLES:
            option["picture"] = picture(_SAMPLES[name])
        elif name == "back":
            option["picture"] = [[face(DECK[0] | DOWN)]]
        if option["value"] == "fans":
            option["note"] = say("fans-need-room")
    return look


def transfer(fault: str) -> list[Block]:
    export: Item = {"label": say("export"), "command": {"do": "export"}, "action": "export"}
    return [
        {"kind": "heading", "text": say("transfer")},
        paragraph(say("transfer-why")),
        {"kind": "menu", "items": [export]},
        {"kind": "file", "label": say("import"), "most": backup.MOST_BYTES, "fault": fault},
    ]


def afresh_question() -> Dialog:
    export: Item = {
        "label": say("export"),
        "command": {"do": "afresh", "step": "export"},
        "action": "export",
    }
    erase: Button = {"label": say("afresh.confirm"), "command": {"do": "afresh", "step": "erase"}}
    blocks: list[Block] = [paragraph(say("afresh.warning")), {"kind": "menu", "items": [export]}]
    question = dialog(say("afresh.question"), blocks, erase)
    question["cancel_leads"] = True
    return question


def import_question(addition: Addition) -> Dialog:
    has_results = addition.played or addition.won
    lines = [
        has_results and say("import-results", played=addition.played, won=addition.won),
        addition.has_progress and not (has_results or addition.games) and say("import-progress"),
        addition.cuts_streak and say("import-streaks"),
        *(say(f"import-{relation}", count=count) for relation, count in addition.games.items()),
        addition.has_settings and say("import-settings"),
        addition.unreadable and say("import-damaged", count=addition.unreadable),
        addition.left_out and say("import-left-out", count=addition.left_out),
        addition.writes and say("import-keeps"),
    ]
    texts = [line for line in lines if isinstance(line, str)] or [say("import-nothing-new")]
    blocks: list[Block] = [*map(paragraph, texts)]
    if not addition.writes:
        return dialog(say("import"), blocks)
    confirm: Button = {"label": say("import-confirm"), "command": {"do": "accept_import"}}
    return dialog(say("import-question"), blocks, confirm)
