"""A seeded visitor who sends every command of the protocol, and knows the engine only by JSON."""

import json
import random
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from typing import Any, get_args, get_type_hints

from lucie.games import GAMES
from lucie.page.protocol import Command, DialogName, ReviewStep
from proofread import LANGUAGES, compiled

from .positions import TRAP

Json = dict[str, Any]
Handle = Callable[[str], str]
Errand = Iterator[Json]  # each command is made once the one before has been answered

EVERY_DO = {do for kind in get_args(Command) for do in get_args(get_type_hints(kind)["do"])}
LAYOUTS = (TRAP.replace("-", "\n"), "J♠ Q♠\nK♠", "QS KS\nQH KH", "KS KX", "")
SHORT_GAMES = [f"layout={TRAP}&reshuffles=1", "layout=JSQS-KS", f"slip={TRAP}", "puzzle=1-1"]
SHORT_GAMES += [f"lesson={number}" for number in range(1, 7)]
LEVELS = ("easy", "normal", "hard", "any")


def answer(handle: Handle, command: Json, *, thinks: bool = True) -> Json:
    """The reply, merged with those to `think`, since the clock decides how they are divided."""
    merged: Json = {}
    while True:
        reply = json.loads(handle(json.dumps(command)))
        if "writes" in reply:
            reply["writes"] = merged.get("writes", {}) | reply["writes"]
        if "notice" in reply and "notice" in merged:
            reply["notice"] = f"{merged['notice']} {reply['notice']}"
        merged |= reply
        if not merged.pop("working", False) and not (thinks and reply["busy"]):
            return merged
        command = {"do": "think"}


class Visitor:
    """`new_engine` is called for each reload, and gives that engine's `handle`."""

    def __init__(self, seed: int, new_engine: Callable[[], Handle]) -> None:
        self.stored: dict[str, str] = {}
        self.view: Json = {}
        self._dialog: Json | None = None
        self._addition: Json | None = None
        self._exports: list[str] = []
        self._pasts: list[dict[str, str]] = []  # of the storage
        self._language = _language("en")
        self._now = 1_773_489_600_000
        self._chance = random.Random(seed)
        self._pick = self._chance.choice
        self._new_engine = new_engine

    def steps(self, tours: int = 1) -> Iterator[tuple[Json, Json]]:
        """Each command and its answer. One tour sends every `do`, in an order of its own."""
        for command in self._commands(tours):
            if command["do"] == "start":
                handle = self._new_engine()
            command = command | self.context()
            reply = answer(handle, command)
            self._hear(reply)
            yield command, reply

    def context(self) -> Json:
        elapsed = self._pick((0, 700, 9000))
        self._now += elapsed + (86_400_000 if self._chance.random() < 0.02 else 1)
        luck = self._chance.getrandbits(32)
        return {"now": self._now, "today": self._day(), "luck": luck, "elapsed": elapsed}

    def _day(self, days_ago: int = 0) -> str:
        return datetime.fromtimestamp(self._now / 1000 - days_ago * 86_400, UTC).date().isoformat()

    def _hear(self, reply: Json) -> None:
        self.view, self._dialog = reply.get("view", self.view), reply.get("dialog")
        self._addition = reply.get("addition")
        if writes := reply.get("writes", {}) | reply.get("addition", {}).get("writes", {}):
            self._pasts.append(self.stored)
            self.stored = {
                k: text for k, text in (self.stored | writes).items() if text is not None
            }
        if "download" in reply:
            self._exports.append(reply["download"]["text"])

    def _commands(self, tours: int) -> Errand:
        yield from self._reload()
        yield {"do": "export"}
        for _ in range(tours):
            errands = [
                *(self._play() for _ in range(6)),
                *(self._reload() for _ in range(3)),
                *(self._short_game() for _ in range(2)),
                *(self._switch(game) for game in GAMES),
                *(self._show(dialog) for dialog in get_args(DialogName)),
                *(
                    iter([{"do": do}])
                    for do in (
                        "new",
                        "daily",
                        "train",
                        "today",
                        "light",
                        "share",
                        "explain",
                        "ladder",
                    )
                ),
                *(iter([{"do": do}]) for do in ("think", "tick", "dismiss", "export", "leave")),
                iter([{"do": "afresh"}]),
                *(iter([{"do": do}]) for do in ("restart", "undo", "redo")),
                *(
                    self._take_back(),
                    self._draw(),
                    self._by_keys(),
                    self._deal(),
                    self._type_layout(),
                ),
                *(self._go_elsewhere(), self._speak(), self._set(), self._sync(), self._import()),
            ]
            self._chance.shuffle(errands)
            for errand in errands:
                yield from errand
                yield from self._answer_dialogs()

    def _answer_dialogs(self) -> Errand:
        while (dialog := self._dialog) and self._chance.random() < 0.8:
            fields = {b["name"]: self._fill(b) for b in dialog["blocks"] if b["kind"] in _FIELDS}
            if dialog.get("sets"):
                name = self._pick(list(fields))
                yield {"do": "set", "name": name, "value": fields[name]}
            elif offered := list(_commands_in(dialog)):
                yield self._pick(offered) | fields
            else:
                return

    def _fill(self, field: Json) -> str | bool:
        match field["kind"]:
            case "switch":
                return not field["value"]
            case "choice":
                return str(self._pick(field["options"])["value"])
            case "number":
                return self._pick(("1", "2", "34", "lots"))
        return self._pick(LAYOUTS)

    def _aimed(self, do: str, **details: object) -> Json:
        return {"do": do, "at": self.view["position"], **details}

    def _drops(self, kind: str = "") -> list[Json]:
        return [
            self._aimed("drop", pile=pile["id"], index=index, to=to)
            for pile in self.view["piles"]
            for index, card in enumerate(pile["cards"])
            for to in card.get("to", ())
            if kind in ("", pile["kind"])
        ]

    def _play(self, turns: int = 4) -> Errand:
        for _ in range(turns):
            pile, other = self._pick(self.view["piles"]), self._pick(self.view["piles"])
            place = {"pile": pile["id"], "index": self._chance.randrange(len(pile["cards"]) or 1)}
            drops, buttons = self._drops(), list(_commands_in(self.view))
            yield self._pick(
                [
                    *(self._chance.choices(drops, k=10) if drops else ()),
                    *(self._chance.choices(buttons, k=3) if buttons else ()),
                    *({"do": do} for do in ("undo", "redo", "hint")),
                    self._aimed("tap", **place),
                    self._aimed("drop", **place, to=other["id"]),
                    self._aimed("pile", pile=pile["id"]),
                    self._aimed("reshuffle"),
                ]
            )
            yield from self._answer_dialogs()

    def _follow_hints(self, most: int) -> Errand:
        for _ in range(most):
            if self.view["state"] != "playing":
                return
            yield {"do": "hint"}
            hinted = [
                self._aimed("tap", pile=pile["id"], index=index)
                for pile in self.view["piles"]
                for index, card in enumerate(pile["cards"] or [pile])
                if card.get("hint")
            ]
            yield hinted[0] if hinted else self._aimed("reshuffle", sure=True)

    def _short_game(self) -> Errand:
        yield {"do": "link", "link": self._pick(SHORT_GAMES)}
        yield from self._play(self._pick((0, 2)))
        yield from self._follow_hints(12)
        for step in ("open", *self._chance.sample(get_args(ReviewStep), 4)):
            yield {"do": "review", "step": step, "position": self._chance.randrange(4)}
        yield from self._play(2)

    def _switch(self, game: str) -> Errand:
        yield {"do": "switch", "game": game}
        yield from self._follow_hints(1)
        yield from self._play(2)

    def _show(self, dialog: str) -> Errand:
        yield {"do": "show", "dialog": dialog}

    def _take_back(self) -> Errand:
        """Only Easy lets a card come back from its foundation."""
        yield {"do": "link", "link": f"level=easy&deal={self._chance.randint(1, 99)}"}
        for _ in range(8):
            if not self._drops("foundation"):
                yield from self._follow_hints(1)
        if self._chance.random() < 0.5:  # so that the card went home in an earlier round
            yield self._aimed("reshuffle", sure=True)
        if drops := self._drops("foundation"):
            yield self._pick(drops)
        yield self._aimed("reshuffle", sure=True)
        yield self._aimed("goto", position=self._chance.randrange(3))
        yield {"do": "link", "link": f"layout={TRAP}"}
        yield {"do": "restart"}
        yield self._aimed("reshuffle", sure=True)
        yield self._aimed("why", position=0)

    def _draw(self) -> Errand:
        yield {"do": "link", "link": f"game=three-shuffles&layout={TRAP}&reshuffles=0"}
        yield {"do": "draw"}
        yield from self._play(4)

    def _by_keys(self) -> Errand:
        yield {"do": "link", "link": f"layout={TRAP}&reshuffles=2"}
        yield {"do": "restart"}
        yield self._aimed("pile", pile=self._pick(self._drops())["pile"], ask=True)
        yield self._pick(list(_commands_in(self._dialog)))

    def _deal(self) -> Errand:
        level, day = self._pick(LEVELS[:3]), self._day(self._pick((0, 1, 40)))
        yield {"do": "daily", "level": level, "day": day, "sure": True}
        yield from self._play(2)
        yield {"do": "pick", "number": str(self._chance.randint(1, 9)), "level": self._pick(LEVELS)}

    def _type_layout(self) -> Errand:
        typed = {"text": self._pick(LAYOUTS[:3]), "reshuffles": self._pick("012")}
        yield {"do": "draft", **typed}
        yield {"do": "deck", **typed}
        yield self._pick([c for c in _commands_in(self._dialog) if c["do"] == "compose"])
        yield {"do": "layout", **typed}
        yield {"do": "remove", "name": self.view["game"], "sure": self._chance.random() < 0.5}

    def _go_elsewhere(self) -> Errand:
        name = self.view["game"]
        yield {"do": "train", "link": f"puzzle={self._chance.randint(1, 3)}-1"}
        yield {"do": "resume", "name": name}

    def _speak(self) -> Errand:
        self._language = _language(self._pick(LANGUAGES))
        yield {"do": "speak", "language": self._language}

    def _set(self) -> Errand:
        name = self._pick(list(self.view["settings"]))
        yield {"do": "set", "name": name, "value": not self.view["settings"][name]}

    def _sync(self) -> Errand:
        """Another tab has put back what was stored a little while ago."""
        self.stored = self._pick([*self._pasts[-3:], self.stored])
        yield {"do": "sync", "stored": self.stored}

    def _import(self) -> Errand:
        """One of its own files, with a record that it lacks."""
        file = json.loads(self._pick(self._exports[-2:]))
        text = json.dumps(file | {"records": file["records"] | {f"medal:{self._now}": "gold"}})
        yield {"do": "import", "text": text, "size": len(text)}
        yield from _commands_in(self._dialog)
        assert self._addition
        yield {"do": "imported", "stored": self.stored, "latest": self._addition["latest"]}

    def _reload(self) -> Errand:
        known = {"name": self._pick(("", self.view.get("game", ""))), "language": self._language}
        yield {"do": "start", "stored": self.stored, "link": "", **known}


_FIELDS = ("switch", "choice", "number", "lines")


def _language(code: str) -> Json:
    catalogue = None if code == "en" else compiled(code)
    return {"code": code, "names": {other: other for other in LANGUAGES}, "catalogue": catalogue}


def _commands_in(shown: object) -> Iterator[Json]:
    """Those of all the buttons that can be pressed in a view or a dialog."""
    if isinstance(shown, list):
        for part in shown:
            yield from _commands_in(part)
    elif isinstance(shown, dict) and shown.get("can_play", True) and not shown.get("used"):
        for key, part in shown.items():
            yield from [part] if key == "command" and part["do"] in EVERY_DO else _commands_in(part)
