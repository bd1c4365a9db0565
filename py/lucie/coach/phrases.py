"""Games, piles and moves, put into words."""

from lucie.core.cards import DOWN
from lucie.core.game import Game
from lucie.core.moves import Move, Turn
from lucie.core.piles import FAN, FOUNDATION, PLACE, STOCK, State
from lucie.core.turns import gains_at_once
from lucie.words import has, say, sentences


def about(game: str, part: str, /, **arguments: object) -> str:
    """A game's own wording of something, or else the usual one."""
    name = f"game-{game}.{part}"
    return say(name if has(name) else f"game.{part}", **arguments)


def title(game: str) -> str:
    return say(f"game-{game}")


def pile_name(game: Game, pile: int) -> str:
    kind, tag = game.piles[pile]
    if kind == FOUNDATION:
        return say("pile-foundation", ace=game.homes[pile], deck=tag[1:])
    if kind == PLACE:
        return say("pile-place", **_position(game, pile))
    if kind == FAN:
        return about(game.name, "fan", number=int(tag) + 1)
    return say(f"pile-{kind}", number=int(tag) + 1)


def pile_label(game: Game, pile: int, cards: bytes) -> str:
    """All that a sighted player can see of a pile, for a screen reader."""
    name = pile_name(game, pile)
    if not cards:
        return say("label-empty", pile=name)
    if game.kinds[pile] == STOCK:
        return say("label-stock", pile=name, count=len(cards))
    behind = b"" if pile in game.homes else cards[-2::-1]
    shown = bytes(card for card in behind if card < DOWN)
    hidden = len(behind) - len(shown)
    if shown:
        return say("label-covering", pile=name, card=cards[-1], behind=shown, hidden=hidden)
    return say("label-card", pile=name, card=cards[-1], hidden=hidden)


def move_phrase(game: Game, state: State, move: Move) -> str:
    """The name of a move. It can stand alone, as on a button."""
    cards = {"card": move.card(state), "load": move.size - 1}
    if move.phrase:
        return say(move.phrase, **cards)
    kind, target = game.kinds[move.target], state.piles[move.target]
    if target and kind != FOUNDATION:
        return say("move-onto", target=target[-1], **cards)
    if kind == FAN:
        return about(game.name, "to-empty", **_position(game, move.target), **cards)
    return say(f"move-to-{kind}", **_position(game, move.target), **cards)


def announcement(game: Game, before: State, turn: Turn, after: State) -> str:
    move = turn[0]
    sent = say("said-sent-home", count=len(turn) - 1) if turn[1:] else ""
    if move.redeals:
        return sentences(say("said-reshuffled", left=game.reshuffles - after.round), sent)
    shows = move.target if move.reveals and not move.begins_round else move.source
    is_news = after.piles[shows] and shows not in game.homes
    front = say("said-in-front", card=after.piles[shows][-1]) if is_news else ""
    return sentences(say("said-move", move=move_phrase(game, before, move)), sent or front)


def plain_question(game: Game, state: State) -> str:
    """What to ask before a reshuffle when a gain is there for all to see."""
    may_ask = state.round < game.reshuffles and gains_at_once(game, state)
    return about(game.name, "could-gain") if may_ask else ""


def _position(game: Game, pile: int) -> dict[str, int]:
    """Where a pile stands among those of its kind, counting from 1."""
    number = game.of_kind(game.kinds[pile]).index(pile)
    row, place = divmod(number, len(game.wide[0]))
    return {"number": number + 1, "row": row + 1, "place": place + 1}
