"""Dialogs, as lists of blocks that the page knows how to draw.

A button's command gets the values of the dialog's fields added to it.
"""

from collections.abc import Iterable, Mapping

from lucie.advice.base import Json, button
from lucie.advice.phrases import move_phrase
from lucie.core.cards import BY_TEXT
from lucie.core.piles import Move
from lucie.games import DEFAULT, GAMES
from lucie.games.lucie.levels import LEVELS
from lucie.saved import backup, settings
from lucie.saved.profile import Profile
from lucie.saved.stats import board
from lucie.session import Session
from lucie.words import Section, names, of_game
from lucie.words import dialogs as words

from .view import deal_name, face


def question(title: str, lines: Iterable[str], confirm: Json, cancel: str = words.CANCEL) -> Json:
    return _dialog(title, [_text(line) for line in lines], confirm, cancel)


def new_game(session: Session, _: Json) -> Json:
    blocks = [_levels(session)] if session.play.game.deal.level else []
    return _dialog(words.NEW, _leaving(session) + blocks, button(words.DEAL, "new", sure=True))


def daily(session: Session) -> Json:
    return _dialog(words.DAILY, _leaving(session), button(words.DEAL, "daily", sure=True))


def pick(session: Session, typed: Json) -> Json:
    blocks = [_field("number", words.NUMBER, typed, kind="number")]
    if session.play.game.deal.level:
        blocks.append(_levels(session, typed.get("level")))
    return _dialog(words.PICK, blocks + _leaving(session), button(words.DEAL, "pick"))


def enter_layout(session: Session, typed: Json) -> Json:
    counts = {count: (count, "") for count in "210"}
    blocks = [
        _text(words.LAYOUT_HOW),
        _field("text", words.LAYOUT_FIELD, typed, kind="lines"),
        _choice("reshuffles", words.LAYOUT_RESHUFFLES, counts, typed.get("reshuffles", "2")),
    ]
    return _dialog(words.LAYOUT, blocks + _leaving(session), button(words.LAY_OUT, "layout"))


def choose_move(session: Session, moves: list[Move]) -> Json:
    game, state = session.play.game, session.play.state
    items = [button(move_phrase(game, state, move), "move", move=move) for move in moves]
    return _dialog(words.WHICH_MOVE, [{"kind": "menu", "items": items}], None, words.CANCEL)


def picker(session: Session, _: Json) -> Json:
    items = []
    for game in GAMES:
        about = of_game(game)
        items.append(
            button(about.title, "switch", game=game)
            | {"note": about.summary, "picture": _picture(about.picture)}
            | {"current": game == session.play.game.deal.game}
        )
    return _dialog(words.GAMES, [_text(words.GAMES_KEPT), {"kind": "menu", "items": items}])


def unfinished(session: Session, _: Json) -> Json:
    items = [
        button(f"{of_game(kept.deal.game).title}: {deal_name(kept.deal)}", "resume", name=name)
        | {"note": names.moves(kept.cursor)}
        for name, kept in session.profile.shelf()
        if kept.is_unfinished and name != session.play.name
    ]
    block = {"kind": "menu", "items": items} if items else _text(words.NONE_UNFINISHED)
    return _dialog(words.UNFINISHED, [block])


def preferences(session: Session, _: Json) -> Json:
    values = session.profile.settings
    blocks = [
        {"kind": "switch", "name": name, "label": words.SWITCHES[name], "value": values[name]}
        for name in settings.SWITCHES
    ]
    blocks.append(_choice("coach", words.COACH, words.COACHING, values["coach"]))
    return _dialog(words.SETTINGS, blocks) | {"sets": True}


def statistics(session: Session, _: Json) -> Json:
    game, stats = session.play.game.deal.game, session.profile.stats
    levels = LEVELS if game == DEFAULT else ("",)
    tallies = [stats.tally(board(game, level))._asdict() for level in levels]
    for tally in tallies:
        tally["best_time"] = names.duration(tally["best_time"]) if tally["best_time"] else words.NIL
    table = {
        "kind": "table",
        "head": [words.FIGURE, *(names.LEVELS.get(level, words.ALL_DEALS) for level in levels)],
        "rows": [
            [label, *(str(t[name]) for t in tallies)] for name, label in words.FIGURES.items()
        ],
    }
    now, best = map(names.days, stats.daily_streaks(game, session.today))
    notes = [words.DAILY_STREAK.format(now=now, best=best), words.STATS_RULES]
    return _dialog(words.STATS.format(title=of_game(game).title), [table, *map(_text, notes)])


def help_page(session: Session, _: Json) -> Json:
    about = of_game(session.play.game.deal.game)
    blocks = [block for section in about.help + words.HELP for block in _section(section)]
    return _dialog(words.HELP_TITLE.format(title=about.title), blocks)


def keys(_session: Session, _: Json) -> Json:
    return _dialog(
        words.KEYS_TITLE, [{"kind": "table", "head": words.KEYS[0], "rows": words.KEYS[1:]}]
    )


def transfer(_session: Session, typed: Json) -> Json:
    blocks = [
        _text(words.TRANSFER_WHY),
        {"kind": "menu", "items": [button(words.EXPORT, "export")]},
        {"kind": "file", "label": words.IMPORT, "most": backup.MOST_BYTES}
        | {"command": {"do": "import"}, "fault": typed.get("fault", "")},
    ]
    return _dialog(words.TRANSFER, blocks)


def import_question(here: Profile, offered: Profile) -> Json:
    lines = [
        sentence.format(played=names.games(profile.stats.played()), saved=len(profile.saves))
        for sentence, profile in ((words.IMPORT_REPLACES, here), (words.IMPORT_BRINGS, offered))
    ]
    return question(words.IMPORT_TITLE, lines, button(words.REPLACE, "import", sure=True))


BY_NAME = {
    "new": new_game,
    "pick": pick,
    "layout": enter_layout,
    "games": picker,
    "unfinished": unfinished,
    "settings": preferences,
    "stats": statistics,
    "help": help_page,
    "keys": keys,
    "transfer": transfer,
}


def _dialog(title: str, blocks: list[Json], confirm: Json | None = None, cancel: str = "") -> Json:
    cancel = cancel or (words.CANCEL if confirm else words.CLOSE)
    return {"title": title, "blocks": blocks, "confirm": confirm, "cancel": cancel}


def _text(text: str) -> Json:
    return {"kind": "text", "text": text}


def _leaving(session: Session) -> list[Json]:
    if not session.play.is_under_way:
        return []
    return [_text(words.LEAVING_OWN if session.play.game.deal.layout else words.LEAVING)]


def _field(name: str, label: str, typed: Json, kind: str) -> Json:
    shown = {"value": typed.get(name, ""), "fault": typed.get("fault", "")}
    return {"kind": kind, "name": name, "label": label} | shown


def _choice(name: str, label: str, options: Mapping[str, tuple[str, str]], value: str) -> Json:
    listed = [{"value": key, "label": text, "note": note} for key, (text, note) in options.items()]
    return {"kind": "choice", "name": name, "label": label, "options": listed, "value": value}


def _levels(session: Session, chosen: str | None = None) -> Json:
    options = {level: (names.LEVELS[level], words.LEVELS[level]) for level in LEVELS}
    return _choice("level", words.LEVEL, options, chosen or session.level)


def _picture(text: str) -> list[object]:
    """Small fans of cards, and the signs between them."""
    return [
        [face(BY_TEXT[card]) for card in part.split()] if part[:2] in BY_TEXT else part
        for part in text.split(" | ")
    ]


def _section(section: Section) -> list[Json]:
    blocks: list[Json] = [{"kind": "heading", "text": section.heading}]
    if section.picture:
        blocks.append({"kind": "picture", "picture": _picture(section.picture)})
    if section.numbered:
        return [*blocks, {"kind": "list", "items": section.paragraphs}]
    return blocks + [_text(paragraph) for paragraph in section.paragraphs]
