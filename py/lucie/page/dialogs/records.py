"""Dialogs about what is stored: settings, export and import."""

from typing import get_args

from lucie.core.advice import Coaching
from lucie.page.protocol import Block, Button, Dialog
from lucie.records import backup, preferences
from lucie.records.profile import Profile
from lucie.records.settings import SWITCHES
from lucie.session.session import Session
from lucie.words import say

from .parts import choice, dialog, paragraph


def settings(session: Session) -> Dialog:
    profile = session.profile
    switches = {name: getattr(profile.settings, name) for name in SWITCHES}
    switches["nudge"] = profile.preferences.nudge
    if session.speech.catalogue.has_own_indices:
        switches["plain_indices"] = profile.preferences.plain_indices
    blocks: list[Block] = [
        {"kind": "switch", "name": name, "label": say(f"switch-{name}"), "value": value}
        for name, value in switches.items()
    ]
    names = ("by_level", *get_args(Coaching))
    options = [(name, say(f"coach-{name}"), say(f"coach-{name}.note")) for name in names]
    blocks.append(choice("coach", say("coach"), profile.coach or "by_level", options))
    for name, values in preferences.CHOICES.items():
        labels = [(value, say(f"choice-{name}.{value}"), "") for value in values]
        blocks.append(
            choice(name, say(f"choice-{name}"), getattr(profile.preferences, name), labels)
        )
    if languages := session.speech.languages:
        named = ((code, name, "") for code, name in languages)
        tongue = choice("language", say("language"), session.speech.language, named)
        for option in tongue["options"]:
            option["lang"] = option["value"]
        blocks.insert(0, tongue)  # first, for one who cannot read the rest
    form = dialog(say("settings"), blocks)
    form["sets"] = True
    return form


def transfer(fault: str = "") -> Dialog:
    blocks: list[Block] = [
        paragraph(say("transfer-why")),
        {"kind": "menu", "items": [{"label": say("export"), "command": {"do": "export"}}]},
        {"kind": "file", "label": say("import"), "most": backup.MOST_BYTES, "fault": fault},
    ]
    return dialog(say("transfer"), blocks)


def import_question(here: Profile, offered: Profile) -> Dialog:
    blocks: list[Block] = [
        paragraph(say("import-replaces", played=here.stats.played(), saved=len(here.saves))),
        paragraph(say("import-brings", played=offered.stats.played(), saved=len(offered.saves))),
    ]
    confirm: Button = {"label": say("import-confirm"), "command": {"do": "accept_import"}}
    return dialog(say("import-question"), blocks, confirm)
