"""What a gesture means, and what follows a move by itself. All of it derives from `moves`."""

from .game import Game
from .moves import Move, Turn
from .piles import CELL, FOUNDATION, STOCK, State
from .tasks import Task


def choices(
    game: Game, state: State, moves: list[Move], pile: int, hint: Move | None = None
) -> list[Move]:
    """The different useful moves from a pile, the most useful first.

    That order is the hint, foundation, build, gap, cell. Of several empty piles of a kind, one
    stands for all. The stock's choice is to turn a card, or the waste over.
    """
    if game.kinds[pile] == STOCK:
        return [move for move in moves if move.reveals and not move.redeals]
    useful = [
        move
        for move in moves
        if move.source == pile
        and not (move.is_on_request or move.reveals or game.is_idle(state, move))
    ]
    if len(useful) < 2:
        return useful
    distinct: dict[object, Move] = {}
    for move in sorted(useful, key=lambda move: move != hint):
        distinct.setdefault(game.key(game.apply(state, move)), move)

    def usefulness(move: Move) -> tuple[bool, bool, bool, bool, int]:
        kind = game.kinds[move.target]
        return (
            move != hint,
            kind != FOUNDATION,
            kind == CELL,
            not state.piles[move.target],
            -move.size,
        )

    return sorted(distinct.values(), key=usefulness)


def taps(
    game: Game, state: State, moves: list[Move], hint: Move | None = None
) -> dict[tuple[int, int], Move]:
    """The move that a tap makes, by pile and number of cards from its front."""
    found: dict[tuple[int, int], Move] = {}
    for pile in {move.source for move in moves if not move.redeals}:
        for move in choices(game, state, moves, pile, hint):
            if move == hint or not needs_drag(game, state, pile):
                found.setdefault((pile, move.size), move)
    return found


def needs_drag(game: Game, state: State, pile: int) -> bool:
    """Whether playing from a pile undoes progress, which a stray tap must not do."""
    return game.is_home(state, pile) and not game.taps_back


def gains_at_once(game: Game, state: State) -> bool:
    """Whether a single move would bring a card home."""
    return any(
        game.home(game.apply(state, move)) > game.home(state)
        for move in game.moves(state)
        if not move.reveals
    )


def after(game: Game, state: State, move: Move) -> Task[State]:
    """`apply`, in slices if the move is a reshuffle."""
    if move.redeals:
        return (yield from game.reshuffling(state))
    return game.apply(state, move)


def whole_turn(game: Game, state: State, move: Move, *, send_home: bool) -> Turn:
    return move, *automatic_moves(game, move, game.apply(state, move), send_home=send_home)


def automatic_moves(game: Game, move: Move, after: State, *, send_home: bool) -> Turn:
    """What follows by itself, in the position that a player's move has left."""
    if move.source in game.homes:
        return ()  # or the card would fly straight back
    return finishing(game, after) or (safe_moves(game, after) if send_home else ())


def safe_moves(game: Game, state: State) -> Turn:
    """Send home every card that can go there at no cost."""
    line = []
    while move := next((m for m in game.moves(state) if game.is_safe(state, m)), None):
        line.append(move)
        state = game.apply(state, move)
    return tuple(line)


def finishing(game: Game, start: State) -> Turn:
    """The foundation moves that clear the table, if those alone can."""
    stack: list[tuple[State, Turn]] = [(start, ())]
    seen = set()
    while stack:
        state, line = stack.pop()
        if game.is_won(state):
            return line
        moves = [move for move in game.moves(state) if game.goes_home(move)]
        if moves and (key := game.key(state)) not in seen:
            seen.add(key)
            lowest = min(moves, key=lambda move: len(state.piles[move.target])).target
            # With two decks, twins may vie for one foundation; nothing else is a choice.
            stack += [(game.apply(state, m), (*line, m)) for m in moves if m.target == lowest]
    return ()
