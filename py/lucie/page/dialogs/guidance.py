"""The help and the list of keys."""

from lucie.coach.phrases import title
from lucie.games import declared
from lucie.games.declaration import Section
from lucie.page.protocol import Block, Dialog, Item
from lucie.session.session import Session
from lucie.words import paragraphs, say

from .parts import dialog, paragraph, picture

_FOR_ALL_GAMES = (
    Section("help-table"),
    Section("help-results"),
    Section("help-review"),
    Section("help-today"),
    Section("help-keeping"),
)
_KEYS = (
    "head",
    "arrows",
    "play",
    "moves",
    "undo",
    "redo",
    "hint",
    "reshuffle",
    "light",
    "new",
    "escape",
    "list",
)


def help_page(session: Session) -> Dialog:
    game = session.play.deal.game
    blocks = help_of(game) + [block for part in _FOR_ALL_GAMES for block in _section(part)]
    keys: Item = {"label": say("keys"), "command": {"do": "show", "dialog": "keys"}}
    about: Item = {"label": say("about"), "command": {"do": "about"}}
    blocks.append({"kind": "menu", "items": [keys, about], "in_a_row": True})
    return dialog(say("help", title=title(game)), blocks)


def help_of(game: str) -> list[Block]:
    """What is the game's own. The build writes its page from this."""
    return [block for part in declared(game).help for block in _section(part)]


def keys() -> Dialog:
    head, *rows = [[say(f"key-{name}"), say(f"key-{name}.does")] for name in _KEYS]
    return dialog(say("keys"), [{"kind": "table", "head": head, "rows": [[*row] for row in rows]}])


def _section(section: Section) -> list[Block]:
    blocks: list[Block] = [{"kind": "heading", "text": say(section.message)}]
    if section.picture:
        blocks.append({"kind": "picture", "picture": picture(section.picture)})
    if section.numbered:
        return [*blocks, {"kind": "list", "items": paragraphs(section.message)}]
    return [*blocks, *map(paragraph, paragraphs(section.message))]
