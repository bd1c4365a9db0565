"""Boards as text, for games of one deck with only columns, cells and foundations.

The form is that of fc-solve, PySolFC and pysol_cards: one column a line, back card first, a
face-down card as `<KS>`, and lines such as `Foundations: H-2 S-A` and `Freecells: 7D - -`.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lucie.core.cards import DECK, DOWN, FACE, KING, RANKS, SUITS, heights, rank, suit, text
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import CELL, FAN, FOUNDATION, State
from lucie.words import say, sentences

from . import origins, typed
from .partings import CARD
from .typed import LayoutError, Line

_TARGETS = {FOUNDATION: "home", CELL: "cell", FAN: "gap"}


class Board(NamedTuple):
    state: State  # with any empty columns and cells last
    notes: str  # each doubt, and each choice between two readings


def can_hold(game: Game) -> bool:
    """Whether a board tells all that there is to know of this game's positions."""
    return game.decks == 1 and not game.reshuffles and set(game.kinds) <= _TARGETS.keys()


def read(game: Game, source: str | bytes) -> Board:
    """Raises LayoutError."""
    found = typed.read(source)
    lines = [line for line in found.lines if line.text.strip(" =")]
    lines, case_note = _with_case_read(lines) if _hides_cards(game) else (lines, "")
    places: dict[int, Line] = {}
    columns: list[bytes] = []
    cells = b""
    for line in lines:
        if line.role == "foundations" or not (cards := _pile(game, line, places)):
            continue
        if line.role == "aside":
            cells += cards
            if len(cells) > (most := len(game.of_kind(CELL))):
                raise line.fault(say("board-many-cells", card=text(cells[most]), most=most))
        elif len(columns) == (most := len(game.of_kind(FAN))):
            raise line.fault(say("board-many-columns", card=text(cards[0]), most=most))
        else:
            columns.append(cards)
    claims = [line for line in lines if line.role == "foundations"]
    if not places and not claims:
        raise LayoutError(say("board-no-cards"))
    _check_missing(places, claims)
    _check_origin(game, columns, places)
    notes = sentences(
        *(say("board-read-columns", line=line, count=count) for line, count in found.partings),
        say("layout-read-stacks", count=found.stacks) if found.stacks else "",
        say("layout-read-numbers") if found.has_odd_numbers else "",
        case_note,
        _doubt(game, columns),
    )

    piles = dict(zip(game.of_kind(FAN), columns, strict=False))
    piles |= {pile: bytes([card]) for pile, card in zip(game.of_kind(CELL), cells, strict=False)}
    for pile, ace in game.homes.items():
        piles[pile] = bytes(card for card in range(ace, ace + KING) if card not in places)
    return Board(State(tuple(piles.get(pile, b"") for pile in range(len(game.piles)))), notes)


def summary(game: Game, state: State) -> str:
    """How a position was read, in few enough words to check against the table."""
    columns = [cards for pile in game.of_kind(FAN) if (cards := state.piles[pile])]
    cells = b"".join(state.piles[pile] for pile in game.of_kind(CELL))
    homes = [cards for pile in game.homes if (cards := state.piles[pile])]
    home = ", ".join("-".join(map(text, sorted({cards[0], cards[-1]}))) for cards in homes)
    sizes = " ".join(str(len(cards)) for cards in columns)
    hidden = origins.face_down(b"".join(columns))
    name = "fan" if game.setup.layouts else "column"
    return sentences(
        say("board-read", count=len(columns), sizes=sizes, pile=name),
        say("board-read-down", count=hidden) if _hides_cards(game) else "",
        say("board-read-cells", cards=_written(cells)) if cells else "",
        say("board-read-home", cards=home) if home else say("board-read-none-home"),
    )


def write(game: Game, state: State) -> str:
    """Foundations and cells have their lines only when they hold a card."""
    piles = state.piles
    tops = [piles[pile][-1] for pile in game.homes if piles[pile]]
    cells = [piles[pile] for pile in game.of_kind(CELL)]
    lines = []
    if tops:
        lines.append("Foundations: " + " ".join(f"{SUITS[suit(c)]}-{RANKS[rank(c)]}" for c in tops))
    if any(cells):
        lines.append("Freecells: " + " ".join(_written(cell) or "-" for cell in cells))
    return "\n".join(lines + [_written(piles[pile]) or ":" for pile in game.of_kind(FAN)]) + "\n"


def steps(game: Game, state: State, line: Iterable[Move]) -> list[tuple[str, str]]:
    """Each move as its card, which takes along all that lies on it, and where that goes."""
    found = []
    for move in line:
        kind, target = game.kinds[move.target], state.piles[move.target]
        place = text(target[-1]) if target and kind == FAN else _TARGETS[kind]
        found.append((text(move.card(state)), place))
        state = game.apply(state, move)
    return found


def _written(cards: bytes) -> str:
    return " ".join(f"<{text(card)}>" if card & DOWN else text(card) for card in cards)


def _hides_cards(game: Game) -> bool:
    return any(map(origins.face_down, origins.dealt(game)))


def _with_case_read(lines: list[Line]) -> tuple[list[Line], str]:
    """Solvitaire marks a face-down card with a lower-case suit. Others mean nothing by it."""
    piles = [line.text for line in lines if line.role == "pile"]
    cases = ["".join("l" if s.islower() else "U" for _, s in re.findall(CARD, p)) for p in piles]
    if len(set("".join(cases))) < 2 or "<" in "".join(piles):
        return lines, ""
    if not all(re.fullmatch("(l*U+)?", column) for column in cases):
        return lines, say("board-read-case-up")

    def marked(card: re.Match[str]) -> str:
        return f"<{card[0]}>" if card[2].islower() else card[0]

    return [
        line._replace(text=re.sub(CARD, marked, line.text)) if line.role == "pile" else line
        for line in lines
    ], say("board-read-case-down")


def _cards(line: Line) -> Iterator[int]:
    # The parts alternate between what is outside and what is inside angle brackets.
    for index, part in enumerate(re.split(r"<([^<>]*)>", line.text)):
        yield from (card | DOWN * (index % 2) for card in line._replace(text=part).cards())


def _pile(game: Game, line: Line, places: dict[int, Line]) -> bytes:
    """A line's cards, which are noted in `places`. A face-down front card turns up."""
    cards = bytearray()
    for card in _cards(line):
        if first := places.get(card & FACE):
            raise line.fault(
                say("layout-duplicate", card=text(card), unit=first.unit, first=first.number)
            )
        if card & DOWN and not _hides_cards(game):
            raise line.fault(say("board-all-face-up", card=text(card)))
        if card & DOWN and cards and not cards[-1] & DOWN:
            raise line.fault(say("board-down-on-up", card=text(card), under=text(cards[-1])))
        places[card & FACE] = line
        cards.append(card)
    if cards:
        cards[-1] &= FACE
    return bytes(cards)


def _check_missing(places: dict[int, Line], claims: list[Line]) -> None:
    """Missing cards are home. Where foundations are written, a suit not named there has none."""
    for card in DECK:
        if card in places and rank(card) != KING and card + 1 not in places:
            raise places[card].fault(say("layout-hole", card=text(card), missing=text(card + 1)))
    claimed = {suit: (height, line) for line in claims for suit, height in line.heights().items()}
    for index, implied in enumerate(heights([bytes(places)]) if claims else ()):
        height, line = claimed.get(index, (0, claims[0]))
        if height != implied:
            card_text = text(DECK[KING * index + min(height, implied)])
            name = "board-home-and-out" if height > implied else "board-nowhere"
            raise line.fault(say(name, card=card_text))


def _check_origin(game: Game, columns: list[bytes], places: dict[int, Line]) -> None:
    """Rows, lost line ends and other games' boards all make columns that no deal leads to."""
    if (index := origins.too_deep(game, columns)) is not None:
        sizes = " ".join(str(len(cards)) for cards in origins.dealt(game))
        problem = say("board-too-deep", count=len(columns[index]), sizes=sizes)
        raise places[columns[index][0] & FACE].fault(problem)
    if (index := origins.too_hidden(game, columns)) is not None:
        sizes = " ".join(str(origins.face_down(cards)) for cards in origins.dealt(game))
        raise places[columns[index][0] & FACE].fault(say("board-too-hidden", sizes=sizes))
    # An ending may have been composed, but a whole deck is meant for a deal.
    if len(places) == len(DECK) and (king := origins.unsunk_king(game, columns)):
        raise places[king & FACE].fault(say("board-unsunk-king", card=text(king)))


def _doubt(game: Game, columns: list[bytes]) -> str:
    """Of a board that has one clear reading, but that play would not lead to."""
    if king := origins.unsunk_king(game, columns):
        return say("board-unsunk-king", card=text(king))
    is_fresh = sorted(map(len, columns)) == sorted(map(len, origins.dealt(game)))
    is_unmarked = _hides_cards(game) and not any(map(origins.face_down, columns))
    return say("board-none-down") if is_fresh and is_unmarked else ""
