"""The catalogue, and that nothing is said without it."""

import ast
import json
import re
from fnmatch import fnmatch
from itertools import product
from typing import get_args

import pytest

from lucie import proved
from lucie.core.cards import BY_TEXT
from lucie.core.deal import ANY, LESSON, LEVELS, MISTAKE, OWN, PUZZLE, RUNG
from lucie.core.piles import CELL, FOUNDATION, PLACE, STOCK, WASTE
from lucie.core.verdict import Outlook
from lucie.games import GAMES, declared
from lucie.games.lucie.lessons import LESSONS
from lucie.page.commands.keeping import DIALOGS
from lucie.page.dialogs.guidance import _FOR_ALL_GAMES as FOR_ALL_GAMES
from lucie.page.dialogs.guidance import _KEYS as KEYS
from lucie.records.settings import COACHES, LOOKS, Settings
from lucie.words import say
from lucie.words.catalogue import Catalogue
from proofread import parts_of, translatable, variables_of
from support import ROOT
from support.player import Player
from support.positions import TRAP

COMPILED = json.loads((ROOT / "py/lucie/words/en.json").read_text())
NODES = [
    node for path in (ROOT / "py").rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))
]
ABOUT = [n for n in NODES if isinstance(n, ast.Call) and ast.unparse(n.func) == "about"]
# What the page does not show or speak.
UNSAID = {
    "command",
    "keeps",
    "id",
    "kind",
    "to",
    "tap",
    "suit",
    "position",
    "game",
    "link",
    "state",
}
UNSAID |= {"writes", "download", "action", "outlook", "date", "dates", "looks", "language", "hook"}
UNSAID |= {"arrows", "event"}


def names_in(node):
    if isinstance(node, ast.IfExp):
        return names_in(node.body) + names_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_each_message_that_is_asked_for_exists_and_gets_its_variables():
    calls = [n for n in NODES if isinstance(n, ast.Call) and ast.unparse(n.func) == "say"]
    asked = [
        (name, {word.arg for word in c.keywords}) for c in calls for name in names_in(c.args[0])
    ]
    assert len(asked) > 150
    for name, given in asked:
        assert None in given or variables_of(COMPILED, name) <= given, name


def filled_forms():
    """Each name that the code puts together, and all that it can come to."""
    attributes = {ast.literal_eval(c.args[1]) for c in ABOUT if isinstance(c.args[1], ast.Constant)}
    kinds = (LESSON.name, PUZZLE.name, RUNG.name, MISTAKE.name)
    parts = ("guide", "wrong", "reshuffled", "done")
    return {
        "chart-*": get_args(Outlook),
        "choice-*": LOOKS,
        "choice-*.*": [(name, value) for name, values in LOOKS.items() for value in values],
        "coach-*": COACHES,
        "coach-*.note": COACHES,
        "deal-*": (*kinds, OWN.name),
        "game-*": GAMES,
        "game-*.*": product(GAMES, (*attributes, *LEVELS, ANY)),
        "game.*": (*attributes, *LEVELS, ANY),
        "import-*": ("new", "further", "parted"),
        "key-*": KEYS,
        "key-*.does": KEYS,
        "lesson-*": range(1, len(LESSONS) + 1),
        "lesson-*.*": product(range(1, len(LESSONS) + 1), parts),
        "level-*": (*LEVELS, ANY),
        "move-to-*": (FOUNDATION, CELL, PLACE),
        "next-*": (LESSON.name, RUNG.name, MISTAKE.name),
        "pile-*": (CELL, STOCK, WASTE),
        "puzzle-figure-*": ("grade", "tried", "solved", "clean"),
        "score-*": ("time", "moves", "home", "wins", "days"),
        "short-level-*": (*LEVELS, ANY),
        "stat-*": ("reshuffles", "stock", "pass", "moves", "deal", "grade", "goal", *kinds[:3]),
        "switch-*": (name for name, usual in Settings._field_defaults.items() if usual is False),
        "takes-*": (FOUNDATION, CELL, WASTE),
    }


def unused(messages):
    used = {node.value for node in NODES if isinstance(node, ast.Constant)}
    used |= {part.get("message") for each in messages.values() for part in parts_of(messages, each)}
    for form, fillings in filled_forms().items():
        for filling in fillings:
            used.add(
                form.replace("*", "{}").format(
                    *filling if isinstance(filling, tuple) else [filling]
                )
            )
    sections = {part.message for game in GAMES for part in declared(game).help + FOR_ALL_GAMES}
    return [
        name for name in messages if name not in used and name.partition(".")[0] not in sections
    ]


def test_each_message_is_used():
    assert unused(COMPILED) == []
    strays = dict.fromkeys(
        ("stat-luck", "game-lucie.motto", "won.twice", "help-nothing.at-all"), ""
    )
    assert unused(COMPILED | strays) == list(strays)


def test_each_name_that_is_put_together_is_accounted_for():
    made = {
        re.sub(r"\{.*?\}", "*", ast.unparse(n)[2:-1]) for n in NODES if isinstance(n, ast.JoinedStr)
    }
    forms = {
        form for form in made if any(fnmatch(name, form) for name in COMPILED) and form[0].isalpha()
    }
    assert forms == filled_forms().keys()


def test_players_are_spared_the_codes_own_words():
    said = (str(COMPILED[name]) for name in translatable(COMPILED))
    texts = [re.sub(r"'(message|variable|of)': '[^']*'", "", text) for text in said]
    jargon = (
        r"(?i)\b(slips?|best line|proved|(un)?aided|par|harvest|go back|retry|replay|restart)\b"
    )
    assert [text for text in texts if re.search(jargon, text)] == []


def test_the_page_uses_just_the_messages_that_it_has():
    catalogue = (ROOT / "py/lucie/words/en.ftl").read_text()
    known = set(re.findall(r"^page-([\w-]+) =", catalogue, re.MULTILINE))
    files = [ROOT / "index.html", *(ROOT / "js").rglob("*.js"), *(ROOT / "tools").glob("*.js")]
    source = "".join(path.read_text() for path in files)
    asked = re.findall(r'(?:\bsay\(|data-say(?:-label)?=|words\[)"([\w-]+)"', source)
    assert set() < set(asked) <= known
    assert [name for name in known if f'"{name}"' not in source] == []


def test_plurals_articles_and_lists():
    queen, sevens = BY_TEXT["QD"], bytes([BY_TEXT["7S"], BY_TEXT["7C"]])
    assert [say("moves", count=n) for n in (0, 1, 101, 1200)] == [
        "0 moves",
        "1 move",
        "101 moves",
        "1,200 moves",
    ]
    assert say("had-to-move", card=queen) == "The Queen of Diamonds had to move first."
    assert say("gap-takes", cards=sevens) == "This gap takes the 7 of Clubs or Spades."
    assert say("gap-takes", cards=sevens + bytes([queen])).endswith(
        "the 7 of Spades, the 7 of Clubs or the Queen of Diamonds."
    )


def test_a_language_can_inflect_a_cards_name_and_agree_with_its_gender():
    def choice(on, otherwise, **variants):
        return [{"select": on, "variants": variants, "otherwise": otherwise}]

    def card(form):
        return {"call": "CARD", "of": "card", "options": {"form": form}}

    rank, form = {"variable": "rank"}, {"variable": "form"}
    german = Catalogue(
        COMPILED
        | {
            "card": choice(
                form,
                "onto",
                onto=choice(rank, "J", J="den Buben", Q="die Dame"),
                gender=choice(rank, "J", J="m", Q="f"),
            ),
            "move": ["Auf ", card("onto"), ": ", *choice(card("gender"), "m", m="er", f="sie")],
        }
    )
    said = [german.format("move", {"card": BY_TEXT[text]}) for text in ("JS", "QS")]
    assert said == ["Auf den Buben: er", "Auf die Dame: sie"]


def pseudo(pattern):
    """With every Latin letter made a Greek one."""
    if isinstance(pattern, str):
        return re.sub("[A-Za-z]", "λ", pattern)
    if isinstance(pattern, list):
        return list(map(pseudo, pattern))
    return pattern | {"variants": {k: pseudo(v) for k, v in pattern.get("variants", {}).items()}}


GREEK = {k: v if k[0] == ":" else pseudo(v) for k, v in COMPILED.items()}


def latin_in(data):
    """The words of two or more Latin letters in a reply, other than typed cards and links."""
    if isinstance(data, str):
        return re.findall("[A-Za-z]{2,}", re.sub(r"#\S+|\ue000\w+|\b[TJQKA][CDHS]\b", "", data))
    if isinstance(data, dict):
        if "words" in data:  # a cell of the statistics
            return latin_in(data["words"])
        skipped = UNSAID | ({"name", "value"} if "label" in data else set())
        return latin_in([value for key, value in data.items() if key not in skipped])
    return [word for each in data for word in latin_in(each)] if isinstance(data, list) else []


class Greek(Player):
    """No reply to it may hold a Latin word."""

    def __init__(self, link):
        stored = {"stats": "?", "play:1": '{"version":9}'}
        super().__init__(link, stored, language={"code": "el", "names": {}, "catalogue": GREEK})

    def send(self, do, **details):
        reply = super().send(do, **details)
        assert latin_in(reply) == []
        return reply


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_no_text_of_a_game_bypasses_the_catalogue(game):
    player = Greek(f"game={game}&deal={proved(game, 'easy')[0] if game == 'fan' else 34}")
    send = player.send
    assert len(player.follow_hints(4)) == 4
    for pile in player.view["piles"]:
        send("pile", pile=pile["id"], ask=True)
    for pile in player.view["piles"]:
        send("tap", pile=pile["id"], index=0)
    for do in ("undo", "redo", "new", "daily", "reshuffle", "restart", "undo"):
        send(do)
    for dialog in DIALOGS:
        send("show", dialog=dialog)
    send("import", text=player.export(), size=1)


@pytest.mark.slow
def test_no_other_text_bypasses_the_catalogue():
    player = Greek(f"layout={TRAP}&reshuffles=0")
    send = player.send
    for dialog in DIALOGS:
        send("show", dialog=dialog)
    for link in ("deal=0", "game=1", "layout=KSKS", "layout=QS", "1"):
        send("link", link=link)
    for text in ("", "KS\n7 QS"):
        send("layout", text=text, reshuffles="2")
    send("deck", text="KS", reshuffles="2")
    for text in ("?", player.export()):
        send("import", text=text, size=1)
    send("set", name="coach", value="full")
    for card in ("TD", "JH", "TC", "JD"):
        send("tap", **player.place(card))
    assert player.state == "lost"
    for step in ("open", "back", "slip", "best", "play", "try", "return", "close"):
        send("review", step=step)
    send("link", link="layout=JSQS-KS")
    send("tap", **player.place("QS"))
    assert player.state == "won"
    for link in ("lesson=1", "lesson=2", "puzzle=1-1", f"slip={TRAP}", "level=easy&deal=20260314"):
        send("link", link=link)
        player.follow_hints()
        assert player.state == "won"
    for do in ("share", "today", "light", "daily"):
        send(do)
    send("show", dialog="learn")
