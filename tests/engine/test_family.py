"""Three Shuffles and a Draw, and Trefoil: their rules, the solver of the draw, and their levels."""

import random
from functools import cache
from hashlib import sha256
from itertools import islice

import pytest

from lucie.core import turns
from lucie.core.cards import BY_TEXT, NONE_HOME, heights, in_threes, not_home, text
from lucie.core.deal import ANY, LEVELS, OWN, Deal
from lucie.core.moves import RESHUFFLE, Move
from lucie.core.piles import State
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.dealing import levels
from lucie.games import three_shuffles, trefoil
from lucie.games.lucie.bitwise import BitSolver
from lucie.games.lucie.rules import fans, round_from
from lucie.games.three_shuffles.rules import AfterDraw, Draw
from lucie.games.three_shuffles.variant import DrawSolver
from lucie.solving.rounds import BUDGET, CardMove

GAMES = {"three-shuffles": three_shuffles.GAME, "trefoil": trefoil.GAME}
SOLVER = DrawSolver()

# Ways to use a draw, which small random layouts seldom call for.
USES = {
    "to go home": "JSKSQS",
    "to be built": "QDTDQC-JCKD9D-KCJD",
    "to be built on": "TCKC-8C-QC7C9C-6CJC",
    "to split a run": "9C8CQC-6CTC7C-KCJC",
    "to be built from the back of its fan": "QDQC-8DTDKD-9D7C-8CTC-KC9CJCJD",
    "never to split a longer run": "6C5C9CKH-TC7C8C-JCQCKC",
    "with a build held back": "9D-KCJDTC-9C7CQD-8CTDQC-JCKD",
    "with a build shut in": "8DJDQC-KD-8CQD5C-4C9C7CTD-9DJC6C-TCKC",
    "over a card whose cover goes home later": "QD9C9D-JC7CKD-KCTCTD-8C8DQC-JD",
}

# Of the layouts that a hill climb found, the one that costs the most cases.
TANGLED = (
    "KC4S7C-AS8C4D-9H7S2S-KHAH9D-KDJHTS-QDJS5D-8HTC5C-2CKS3S-TH3CQC-4HTD6S-2H8S3D-4CQH6C-7H9S7D-"
    "ACQS6D-AD9C2D-3HJD5S-6H8DJC-5H"
)


def read(layout):
    return tuple(
        bytes(BY_TEXT[fan[at : at + 2]] for at in range(0, len(fan), 2))
        for fan in layout.split("-")
    )


def own(layout, reshuffles=0):
    deal = Deal("three-shuffles", kind=OWN, fans=layout, reshuffles=reshuffles)
    game = finish(three_shuffles.GAME.game_for(deal))
    return game, game.start()


@cache
def numbered(name, level, number):
    return finish(GAMES[name].game_for(Deal(name, number, level)))


def draws(game, state):
    return [move for move in game.moves(state) if move.is_on_request]


def played(game, state, line):
    """The position after a solver's line, or None if the rules refuse a move of it."""
    for card, to in line:
        for move in game.moves(state):
            kind = "front" if move.is_on_request else "home" if game.goes_home(move) else "build"
            if move != RESHUFFLE and (state.piles[move.source][-move.size], kind) == (card, to):
                state = game.apply(state, move)
                break
        else:
            return None
    return state


def every_best_ending(game, start, *, hurries=False):
    """By trying every move. A search that `hurries` sends a card home whenever it can."""
    stack, seen, endings = [start], {game.key(start)}, set()
    floor = game.home(start) - 2  # or taking cards back would make the search too long
    while stack:
        state = stack.pop()
        endings.add(heights(fans(state)))
        moves = game.moves(state)
        for move in (hurries and list(filter(game.goes_home, moves))[:1]) or moves:
            after = game.apply(state, move)
            if game.home(after) >= floor and (key := game.key(after)) not in seen:
                seen.add(key)
                stack.append(after)
    most = max(map(sum, endings))
    return tuple(sorted(home for home in endings if sum(home) == most))


def small_layout(seed, cards):
    """Two or three suits in uneven fans, often with some cards built already."""
    chance, home = random.Random(seed), [13] * 4
    suits = chance.choice((2, 2, 3))
    for card in range(cards):
        home[card % suits] -= 1
    deck, layout = Chance(seed).shuffled(not_home(home)), []
    while deck:
        size = chance.choice((1, 2, 3, 3, 3, 4))
        layout, deck = [*layout, deck[:size]], deck[size:]
    game, state = own(tuple(layout))
    for _ in range(chance.choice((0, 1, 3))):
        if builds := [m for m in game.single_moves(state) if not game.goes_home(m)]:
            state = game.apply(state, chance.choice(builds))
    return tuple(filter(None, fans(state)))


# The rules


def test_any_buried_card_may_be_drawn_once_and_the_rest_keep_their_order():
    game, start = own(read("JSKHQSKS-QHKD-KC"))
    assert draws(game, start) == [Draw(0, 0, 2), Draw(0, 0, 3), Draw(0, 0, 4), Draw(1, 1, 2)]
    drawn = game.apply(start, Draw(0, 0, 4))
    assert fans(drawn)[:3] == read("KHQSKSJS-QHKD-KC")
    later = played(game, drawn, [CardMove(BY_TEXT["JS"], "home")])
    assert draws(game, drawn) == draws(game, later) == []
    assert game.key(drawn) != game.key(State(*drawn))


def test_the_draw_comes_with_the_last_reshuffle():
    game = numbered("three-shuffles", ANY, 1)
    state = game.start()
    for _ in range(2):
        assert draws(game, state) == []
        state = game.apply(state, RESHUFFLE)
    assert len(draws(game, state)) == 52 - 18
    assert RESHUFFLE not in game.moves(state)


def test_no_tap_draws_even_when_that_is_the_hint():
    game, start = own(read("JSKSQS-KHQH"))
    moves, hint = game.moves(start), Draw(0, 0, 3)
    assert hint in moves
    assert turns.choices(game, start, moves, 0, hint) == []
    assert list(turns.taps(game, start, moves, hint)) == [(1, 1)]


def test_the_game_never_draws_by_itself_but_finishes_after_a_draw():
    game, start = own(read("JSKSQS-KH"))
    king = next(filter(game.goes_home, game.moves(start)))
    assert turns.whole_turn(game, start, king, send_home=True) == (king,)
    state = game.apply(start, king)
    assert not turns.gains_at_once(game, state)
    for move in turns.whole_turn(game, state, Draw(0, 0, 3), send_home=False):
        state = game.apply(state, move)
    assert game.is_won(state)


@pytest.mark.parametrize("level", [*LEVELS, ANY])
def test_trefoil_starts_with_its_aces_home_and_has_no_draw(level):
    game = numbered("trefoil", level, 1)
    state = game.start()
    assert list(map(len, fans(state))) == [3] * 16
    assert [text(*state.piles[pile]) for pile in game.homes] == ["AC", "AD", "AH", "AS"]
    last = game.apply(game.apply(state, RESHUFFLE), RESHUFFLE)
    assert not any(move.is_on_request or move == RESHUFFLE for move in game.moves(last))


def test_on_easy_any_card_but_an_ace_may_come_back_in_trefoil():
    game = numbered("trefoil", "easy", 1)
    state = State((*read("2C-3D"), *[b""] * 14, *read("AC-AD2D-AH-AS")))
    assert [move for move in game.moves(state) if move.source in game.homes] == [Move(17, 1)]


# The solver


def check_line(layout):
    game, start = own(layout)
    line, par = finish(SOLVER.line(layout, budget=BUDGET))
    assert par.is_exact
    assert game.home(played(game, start, line)) == game.home(start) + par.cards
    kinds = [to for _, to in line]
    assert kinds.count("front") == (par.cards > finish(BitSolver().par(layout)).cards)
    for at, kind in enumerate(kinds):
        rest = line[:at] + line[at + 1 :]
        if kind == "build":
            assert played(game, start, rest) is None, "an idle build"
        if "front" in kinds[:at]:
            rest.insert(kinds.index("front"), line[at])
            assert played(game, start, rest) is None, "an early draw"
    return par


@pytest.mark.parametrize(("cards", "count", "hurries"), [(9, 40, False), (16, 120, True)])
def test_par_and_its_endings_are_those_of_an_exhaustive_search(cards, count, hurries):
    for seed in range(count):
        layout = small_layout(seed, cards)
        endings = finish(SOLVER.par(layout, ties=True)).endings
        assert endings == every_best_ending(*own(layout), hurries=hurries), seed
        assert check_line(layout).endings[0] in endings


def test_a_round_clears_just_when_its_par_is_every_card():
    layouts = [in_threes(Chance(seed).shuffled(not_home((6, 5, 6, 5)))) for seed in range(200)]
    cleared = [finish(SOLVER.clears(layout)) for layout in layouts]
    assert cleared == [finish(SOLVER.par(layout)).cards == 30 for layout in layouts]
    assert set(cleared) == {True, False}


def test_taking_a_card_back_never_helps_the_draw():
    for seed in range(10):
        layout = small_layout(seed, 7)
        game, start = own(layout)
        easy = type(game)(game.setup._replace(takes_back=True))
        assert every_best_ending(easy, start) == finish(SOLVER.par(layout, ties=True)).endings


@pytest.mark.parametrize("use", USES)
def test_each_use_of_the_draw_is_found(use):
    layout = read(USES[use])
    par = check_line(layout)
    assert par.endings[0] in every_best_ending(*own(layout), hurries=True)


@pytest.mark.parametrize("home", [(6, 5, 6, 5), NONE_HOME])
def test_lines_for_whole_rounds_keep_the_rules(home):
    for seed in range(15):
        check_line(in_threes(Chance(seed).shuffled(not_home(home))))


@pytest.mark.slow
def test_the_worst_layout_is_within_the_budget_and_a_small_budget_is_owned_up_to():
    layout = read(TANGLED)
    par = finish(SOLVER.par(layout, ties=True, budget=BUDGET))
    assert par.is_exact
    line, cut_short = finish(SOLVER.line(layout, budget=20))
    assert not cut_short.is_exact
    game, start = own(layout)
    assert game.home(played(game, start, line)) == cut_short.cards < par.cards


@pytest.mark.parametrize("careful", [False, True])
def test_simulated_players_draw_one_card_when_stuck(careful):
    def ending(layout):
        return set(islice(SOLVER.playouts(read(layout), Chance(1), careful=careful), 20))

    assert ending("JSKSQS") == {(13, 13, 13, 13)}
    hearts, spades = (13, 13, 13, 11), (13, 13, 10, 13)
    assert ending("QSKS-JHKHQH") == ({hearts} if careful else {hearts, spades})


def test_the_solver_knows_whether_the_draw_is_still_to_come():
    _, start = own(read("JSKSQS"))

    def par(state, last_round):
        return finish(three_shuffles.VARIANT.solver_at(state, last_round).par(fans(state))).cards

    assert [par(start, 0), par(start, 1), par(AfterDraw(*start), 0)] == [3, 0, 0]


# The levels


def best_play(game, variant, state):
    """For each way of reaching par in every round: whether it wins, and whether it draws."""
    solver = variant.solver_at(state, game.reshuffles)
    if state.round == game.reshuffles:
        line, _ = finish(solver.line(fans(state)))
        end = played(game, state, line)
        yield game.is_won(end), isinstance(end, AfterDraw)
    else:
        for home in finish(solver.par(fans(state), ties=True)).endings:
            yield from best_play(game, variant, finish(round_from(game, state.round + 1, home)))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", GAMES)
def test_best_play_wins_and_above_easy_needs_the_draw(name, level):
    for number in range(1, 21):
        game = numbered(name, level, number)
        for wins, has_drawn in best_play(game, GAMES[name].dealer.variant, game.start()):
            assert wins
            assert level == "easy" or has_drawn == game.draws


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_simulated_players_win_clearly_less_on_each_level(name):
    def rate(level, careful):
        games = (
            levels.simulate(
                GAMES[name].dealer.variant,
                numbered(name, level, number).setup.layouts,
                Chance(77, number),
                careful=careful,
            )
            for number in range(1, 41)
        )
        return sum(map(finish, games)) / 40

    for careful in (False, True):
        easy, normal, hard = (rate(level, careful) for level in LEVELS)
        assert easy - 0.15 > normal > hard + 0.15


PINNED = {
    ("three-shuffles", "easy"): "965c7e1ea5e1ad02",
    ("three-shuffles", "normal"): "e84d4aaa599b4128",
    ("three-shuffles", "hard"): "02df6764090d81bd",
    ("three-shuffles", "any"): "71419b9f17cb6751",
    ("trefoil", "easy"): "61343cd1f5d3600e",
    ("trefoil", "normal"): "bcb2ed0b73e73ce7",
    ("trefoil", "hard"): "7208825d3d65034b",
    ("trefoil", "any"): "88678b3848658a09",
}


@pytest.mark.parametrize(("name", "level"), PINNED)
def test_a_number_deals_the_same_cards_for_ever(name, level):
    assert digest(name, level) == PINNED[name, level]


def digest(name, level):
    tables = []
    for number in [*range(1, 11), 20_261_225, 999_999_999]:
        game = numbered(name, level, number)
        tables.append(game.start().piles)
        for round_ in (1, 2):
            for home in ((1, 3, 2, 1), (13, 1, 4, 5), (9, 10, 8, 11)):
                tables.append(finish(round_from(game, round_, home)).piles)
    return sha256(repr(tables).encode()).hexdigest()[:16]
