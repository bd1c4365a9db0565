"""What the first move of a plan is for: the first later move that uses it.

That one uses either what the card leaves behind, or the card itself where it has landed.
"""

from collections.abc import Container, Iterator

from lucie.core.advice import Claim
from lucie.core.cards import DOWN, FACE, KING, rank
from lucie.core.game import Game
from lucie.core.moves import Move
from lucie.core.piles import FAN, PLACE, WASTE, State

from .ahead import Played, ahead, rests_on, this_round, to_next_card_home, with_pile

Use = tuple[int, str, int]  # how far ahead, the claim's name, and its card


def purpose(
    game: Game, state: State, line: tuple[Move, ...], unseen: Container[int]
) -> Claim | None:
    """The first that holds and is in sight. One name for two twins would read as nonsense."""
    twins = () if line[0].reveals or line[0].is_on_request else (line[0].card(state) & FACE,)
    if line[0].redeals:
        return None
    find = _of_drawing if line[0].reveals else _of_request if line[0].is_on_request else _of_moving
    claims = find(game, Claim("", state, line))
    return next((c for c in claims if c.card not in unseen and c.card & FACE not in twins), None)


def _of_moving(game: Game, claim: Claim) -> Iterator[Claim]:
    state, line = claim.state, claim.line
    first, after = Played(state, line[0]), game.apply(state, line[0])
    kind = game.kinds[first.move.source]
    if first.left and first.left[-1] & DOWN:
        yield claim._replace(name="purpose-turns-up")
    if not game.homes and (gain := game.home(after) - game.home(state)) > 0:
        yield claim._replace(name="purpose-orders", number=gain)
    way = to_next_card_home(game, state, line)
    if way and way[-1].card in first.left[:-1] and not any(step.move.reveals for step in way):
        yield claim._replace(name="purpose-digs", card=way[-1].card)
    rest = this_round(game, after, line[1:]), this_round(game, after, line[1:])
    uses = [*_by_leaving(game, first, rest[0]), *_by_landing(game, first, rest[1])]
    weak = ("purpose-before", "purpose-saves")
    for _, name, card in sorted(uses, key=lambda use: (use[1] in weak, use[0])):
        yield claim._replace(name=name, card=card, kind=kind)
    if game.goes_home(first.move) and rank(first.card) == KING:
        yield claim._replace(name="purpose-completes")


def _by_leaving(game: Game, first: Played, rest: Iterator[Played]) -> Iterator[Use]:
    source = first.move.source
    for when, later in enumerate(rest if source not in game.homes else ()):
        if later.move.target == source:
            if later.move.reveals:
                yield when, "purpose-saves", 0
            elif first.left:
                yield when, "purpose-uncovers", later.card
            elif game.kinds[source] != PLACE or later.card in game.wanted(
                game.apply(*first), source
            ):
                yield when, "purpose-empties", later.card
            return
        is_its_pile = later.move.source == source
        if is_its_pile or (later.move.size > 1 and not first.left):
            # In some games it could have moved all the same, and taken its load along.
            loaded = later.move._replace(size=later.move.size + first.move.size * is_its_pile)
            if loaded not in game.moves(with_pile(later.state, source, first.left + first.cards)):
                yield when, "purpose-frees" if is_its_pile else "purpose-room", later.card
            if is_its_pile:
                return


def _by_landing(game: Game, first: Played, rest: Iterator[Played]) -> Iterator[Use]:
    target, after = first.move.target, game.apply(*first)
    for when, later in enumerate(rest):
        if rests_on(game, later, first.cards[-1], target):
            if not game.goes_home(first.move):
                if game.kinds[first.move.source] != FAN:
                    yield when, "purpose-place", later.card
                elif game.lifts(game.apply(*later), target) <= later.move.size:
                    yield when, "purpose-before", later.card
            elif any(m.target == target and m.card(after) == later.card for m in game.moves(after)):
                yield when, "purpose-follows", later.card
            return
        if later.move.source == target:
            return


def _of_drawing(game: Game, claim: Claim) -> Iterator[Claim]:
    """Drawing is for the next card that is played from the waste."""
    draws = 0
    for played in ahead(game, claim.state, claim.line):
        draws += played.move.reveals
        if game.kinds[played.move.source] == WASTE and not played.move.reveals:
            if played.state.round != claim.state.round:
                yield claim._replace(name="purpose-next-pass", card=played.card)
            elif claim.state.piles[claim.line[0].source][-draws] == played.card | DOWN:
                yield claim._replace(name="hint-draw", card=played.card, number=draws)
            return


def _of_request(game: Game, claim: Claim) -> Iterator[Claim]:
    """A buried card is brought to the front for the move that follows."""
    drawn, *rest = ahead(game, claim.state, claim.line[:2])
    for use in rest:
        if drawn.card in (use.card, *use.onto):
            own = "home" if game.goes_home(use.move) else "build"
            kind = own if use.card == drawn.card else "place"
            yield claim._replace(name="hint-draw-card", card=drawn.card, kind=kind)
