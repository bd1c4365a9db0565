"""Dialogs about what is stored: settings, statistics, export and import."""

from lucie.games import declared
from lucie.games.advice.phrases import title
from lucie.page.protocol import Block, Button, Dialog
from lucie.records import backup
from lucie.records.profile import Profile
from lucie.records.settings import CHOICES, SWITCHES
from lucie.records.stats import Tally, board
from lucie.session.session import Session
from lucie.words import duration, say

from .parts import choice, dialog, paragraph


def settings(session: Session) -> Dialog:
    values = session.profile.settings
    blocks: list[Block] = [
        {
            "kind": "switch",
            "name": name,
            "label": say(f"switch-{name}"),
            "value": getattr(values, name),
        }
        for name in SWITCHES
    ]
    options = [(name, say(f"coach-{name}"), say(f"coach-{name}.note")) for name in CHOICES["coach"]]
    blocks.append(choice("coach", say("coach"), values.coach or "by_level", options))
    form = dialog(say("settings"), blocks)
    form["sets"] = True
    return form


def statistics(session: Session) -> Dialog:
    game, stats = session.play.deal.game, session.profile.stats
    dealer = declared(game).dealer
    # Where a level does not decide the cards, all deals share one board.
    levels = [
        *dict.fromkeys(dealer.numbered(game, level, 1).level for level in dealer.levels or [""])
    ]
    tallies = [stats.tally(board(game, level)) for level in levels]
    head = [say(f"level-{level}") if level else say("all-deals") for level in levels]
    rows = [[say(f"figure-{name}"), *(_figure(t, name) for t in tallies)] for name in Tally._fields]
    now, best = stats.daily_streaks(game, session.moment.today)
    blocks: list[Block] = [
        {"kind": "table", "head": [say("figures"), *head], "rows": rows},
        paragraph(say("daily-streak", now=now, best=best)),
        paragraph(say("stats-rules")),
    ]
    return dialog(say("stats", title=title(game)), blocks)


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


def _figure(tally: Tally, name: str) -> str:
    if name == "best_time":
        return duration(tally.best_time) if tally.best_time else say("no-figure")
    return say("figure", number=getattr(tally, name))
