"""Drives the engine as the page does: commands in, replies out, and a storage to write to."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from lucie.page.engine import Engine

from . import CASES

_AIMED = ("tap", "drop", "pile", "move", "reshuffle", "goto", "why")


class Player:
    expects_fault = False

    def __init__(
        self,
        link: str = "",
        stored: dict[str, str] | None = None,
        today: str = "2026-03-14",
        name: str = "",
        waits: bool = True,
        handle: Callable[[str], str] | None = None,  # of an engine elsewhere
        **more: object,
    ) -> None:
        self.stored = {} if stored is None else stored
        self.today = today
        self.engine = Engine()
        self._handle = handle
        self.view: dict[str, Any] = {}
        self.reply = (self.send if waits else self.hurry)(
            "start", stored=self.stored, link=link, name=name, **more
        )

    def send(self, do: str, **details: object) -> dict[str, Any]:
        """Run a command and its analysis to the end, and return all the replies merged."""
        self.reply = self.exchange(do, **details)
        while self.reply["busy"]:
            self.reply |= self.exchange("think")
        return self.reply

    def hurry(self, do: str, **details: object) -> dict[str, Any]:
        """Run a command, and do not wait for its analysis."""
        reply = self.exchange(do, **details)
        while reply.get("working"):
            reply = self.exchange("think")
        return reply

    def exchange(self, do: str, **details: object) -> dict[str, Any]:
        """Make one call, which may leave work unfinished."""
        global _clock
        _clock += do != "think"
        context = {"now": _clock, "today": self.today, "luck": _clock * 7919, "elapsed": 0}
        aim = {"at": self.view["position"]} if do in _AIMED else {}
        reply: dict[str, Any] = self._answer(json.dumps({"do": do, **context, **aim, **details}))
        assert self.expects_fault or "fault" not in reply, reply["fault"]
        self._store(reply.get("writes", {}))
        self.view = reply.get("view", self.view)
        return reply

    def _answer(self, command: str) -> Any:
        """To write a view as JSON and read it again would take as long as to make it."""
        if self._handle:
            return json.loads(self._handle(command))
        return self.engine.answer(json.loads(command))

    def _store(self, writes: dict[str, str | None]) -> None:
        for key, text in writes.items():
            if text is None:
                self.stored.pop(key, None)
            else:
                self.stored[key] = text

    def press(self, button: dict[str, Any], **fields: object) -> dict[str, Any]:
        return self.send(**button["command"] | fields)

    def tap(self, *cards: str) -> None:
        for card in cards:
            self.send("tap", **self.place(card))

    def drop(self, card: str, to: str) -> None:
        self.send("drop", **self.place(card), to=to)

    def place(self, card: str) -> dict[str, Any]:
        return next(
            {"pile": pile["id"], "index": index}
            for pile in self.view["piles"]
            for index, shown in enumerate(pile["cards"])
            if shown.get("text") == card
        )

    def hinted(self) -> dict[str, Any] | None:
        """Ask for a hint, and return its command. That says if an unhinted tap would do too."""
        taps = {c["id"]: c.get("tap") for pile in self.view["piles"] for c in pile["cards"]}
        self.send("hint")
        if "Why?" in self.offers and not self.marked("hint"):  # the first press offers Undo
            self.send("hint")
        if self.view["reshuffle"] and self.view["reshuffle"]["hint"]:
            return {"do": "reshuffle", "sure": True}
        for pile in self.view["piles"]:
            for index, card in enumerate(pile["cards"] or [pile]):
                place = {"pile": pile["id"], "index": index}
                if card.get("hint") and (pile["kind"] == "stock" or "to" not in card):
                    return {"do": "tap", **place}
                if card.get("hint"):
                    target = next(p["id"] for p in self.view["piles"] if p.get("aimed"))
                    return {"do": "drop", **place, "to": target, "tap": taps[card["id"]] == target}
        return None

    def follow_hints(self, most: int = 2000) -> list[dict[str, Any]]:
        commands: list[dict[str, Any]] = []
        while len(commands) < most and self.state == "playing" and (command := self.hinted()):
            commands.append(command)
            self.send(**command)
        return commands

    def tables_through(self, commands: list[dict[str, Any]]) -> list[str]:
        """The table now and after each reshuffle among these commands, in short."""
        tables = [short(self.table)]
        for command in commands:
            self.hurry(**command)
            if command["do"] == "reshuffle":
                tables.append(short(self.table))
        return tables

    def win(self, start: int = 0, elapsed: int = 1_000) -> int:
        """Make the moves that hints would give, without asking for them. Returns the stars."""
        for command in winning_line(self.view["link"])[start:]:
            self.send(**command, elapsed=elapsed)
        assert self.state == "won"
        return int((self.view["ending"]["stars"] or {"value": 0})["value"])

    def export(self) -> str:
        return str(self.send("export")["download"]["text"])

    def take_in(self, file: str) -> list[str]:
        """Import a file, and return the lines of the question."""
        question = self.send("import", text=file, size=len(file.encode()))["dialog"]
        if question["confirm"]:
            addition = self.press(question["confirm"])["addition"]
            self._store(addition["writes"])
            self.send("imported", stored=self.stored, latest=addition["latest"])
        return [block["text"] for block in question["blocks"]]

    def my_games(self) -> dict[str, str]:
        """Each deal's name, and its note."""
        return {
            label.partition(": ")[2]: item["note"] for label, item in self.items("kept").items()
        }

    def puzzle_record(self) -> list[list[str]]:
        blocks = self.send("show", dialog="learn")["dialog"]["blocks"]
        return next((block["rows"] for block in blocks if block["kind"] == "table"), [])

    def items(self, dialog: str) -> dict[str, dict[str, Any]]:
        """The buttons of a dialog's lists, by their labels."""
        blocks = self.send("show", dialog=dialog)["dialog"]["blocks"]
        lists = (block["items"] for block in blocks if block["kind"] == "menu")
        return {item["label"]: item for items in lists for item in items}

    def marked(self, mark: str) -> set[str]:
        cards = (card for pile in self.view["piles"] for card in pile["cards"])
        return {card["text"] for card in cards if card.get(mark)}

    def figures(self, column: str = "All deals") -> dict[str, Any]:
        """The leading figures by their hooks, and the others by their labels."""
        table, *blocks = self.send("show", dialog="stats")["dialog"]["blocks"]
        older = next(block for block in blocks if block["kind"] == "fold")["blocks"][0]
        found: dict[str, Any] = {}
        for row in table["rows"] + older["rows"]:
            cell = row[table["head"].index(column)]
            found |= {row[0]: cell} if isinstance(cell, str) else dict(cell["figures"])
        return found

    @property
    def numbers(self) -> dict[int, str]:
        """The cards of a chain, by their numbers."""
        cards = (card for pile in self.view["piles"] for card in pile["cards"])
        return {number: card["text"] for card in cards for number in card.get("order", ())}

    @property
    def state(self) -> str:
        return str(self.view["state"])

    @property
    def message(self) -> str:
        return str(self.view["message"]["text"])

    @property
    def offers(self) -> dict[str, dict[str, Any]]:
        """The buttons of the message line and the end screen, by their labels."""
        buttons = self.view["message"]["buttons"] + (self.view["ending"] or {}).get("buttons", [])
        return {button["label"]: button for button in buttons}

    @property
    def scores(self) -> dict[str, str]:
        """The scorecard's figures, each with its note."""
        scores = self.view["ending"]["scores"]
        return {score["label"]: f"{score['text']} {score['note']}".strip() for score in scores}

    @property
    def stats(self) -> dict[str, int]:
        return {stat.get("hook", stat["name"]): stat["value"] for stat in self.view["stats"]}

    @property
    def table(self) -> dict[str, list[str]]:
        """Each pile that has cards; a face-down one is "?"."""
        piles = (pile for pile in self.view["piles"] if pile["cards"])
        return {p["id"]: [card.get("text", "?") for card in p["cards"]] for p in piles}


_clock = 1_000


def short(table: dict[str, list[str]]) -> str:
    return " ".join(f"{name}={''.join(cards)}" for name, cards in sorted(table.items()))


@cache
def winning_line(link: str) -> list[dict[str, Any]]:
    player = Player(link)
    commands = player.follow_hints()
    assert player.state == "won", f"hints do not win {link}"
    return commands


LAST_MOVES = 6


def near_the_end(link: str) -> dict[str, str]:
    """The records of a flawless game that lacks only its last moves."""
    player = Player(link, waits=False)
    for command in winning_line(link)[:-LAST_MOVES]:
        player.hurry(**command)
    return player.stored


def _tapped(name: str) -> dict[str, list[str]]:
    lines = map(str.split, (CASES / name).read_text().splitlines())
    return {link.removeprefix("#"): cards for link, *cards in lines}


LOST_GAMES, NOT_YET_LOST = _tapped("lost-games.txt"), _tapped("not-yet-lost.txt")


def lost_game(link: str, moves: int | None = None, stored: dict[str, str] | None = None) -> Player:
    player = Player(link, stored)
    for card in (LOST_GAMES | NOT_YET_LOST)[link][:moves]:
        if card == "R":
            player.send("reshuffle", sure=True)
        else:
            player.tap(card)
    return player
