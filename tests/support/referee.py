"""Judges the coach's claims by their stated meanings, with the games' rules and nothing else."""

from functools import lru_cache

from lucie.core.cards import DOWN, KING, rank
from lucie.core.piles import FAN, PLACE, WASTE

BY_ROUNDS = ("lucie", "three-shuffles", "trefoil")  # their plans end with the round
_MOST_POSITIONS = 4_000


class TooBigError(Exception):
    """A claim about all moves cannot be checked by trying them."""


def seen_in(states):
    return {card for state in states for pile in state.piles for card in pile if card < DOWN}


@lru_cache(maxsize=64)
def most_home(game, start, never_built=0, never_drawn=0):
    """In this round, or as far as the goal, by trying every move."""
    worth_trying = _in_a_round if game.name in BY_ROUNDS else _towards_a_goal
    best, queue, known = 0, [start], set()
    for state in queue:
        best = max(best, game.home(state))
        if game.is_won(state):
            break
        for move in worth_trying(game, state):
            barred = never_drawn if move.is_on_request else never_built
            if game.goes_home(move) or move.card(state) != barred:
                after = game.apply(state, move)
                if (key := game.key(after)) not in known:
                    known.add(key)
                    queue.append(after)
        if len(known) > _MOST_POSITIONS:
            raise TooBigError
    return best


def _in_a_round(game, state):
    """Sending a card home never hurts, and building a fan's only card never helps."""
    moves = [m for m in game.moves(state) if not m.redeals and m.source not in game.homes]
    sure = [m for m in moves if game.goes_home(m)][:1]
    return sure or [m for m in moves if state.piles[m.source][1:]]


def _towards_a_goal(game, state):
    """Where a card can come back, nothing is cut short."""
    moves = game.moves(state)
    return ([] if game.takes_back else [m for m in moves if game.goes_home(m)][:1]) or moves


@lru_cache(maxsize=4096, typed=True)  # one plan is much like the last
def _after(game, state, move):
    assert move in game.moves(state), "the plan is not legal"
    return game.apply(state, move)


class Case:
    """One claim, with its plan played out. Each method is the meaning of the claim of its name."""

    def __init__(self, game, claim, seen):
        self.game, self.claim, self.seen, self.card = game, claim, seen, claim.card
        self.start, self.steps, state = claim.state, [], claim.state
        for move in claim.line:
            self.steps.append((state, move))
            state = _after(game, state, move)
        self.end = state
        if self.steps:
            self.move = move = claim.line[0]
            self.after = game.apply(self.start, move)
            self.left = self.start.piles[move.source][: -move.size]
            self.load = self.start.piles[move.source][-move.size :]

    def holds(self):
        assert not self.card or self.card in self.seen, "it names an unseen card"
        return getattr(self, self.claim.name.removeprefix("purpose-").replace("-", "_"))()

    def next_use(self, *piles):
        for state, move in self.steps[1:]:
            assert not move.redeals
            if move.source in piles or move.target in piles:
                return state, move
        raise AssertionError("the plan does not use it")

    def at_home(self, state):
        return {c for n, p in enumerate(state.piles) if self.game.is_home(state, n) for c in p}

    def first_home(self):
        """How many moves of the plan bring a new card home, and those cards."""
        start = self.at_home(self.start)
        for count, step in enumerate(self.steps, 1):
            assert not step[1].redeals
            if new := self.at_home(self.game.apply(*step)) - start:
                return count, new
        raise AssertionError("no card comes home")

    def can_go(self, state, target=None):
        moves = (m for m in self.game.moves(state) if not (m.reveals or m.is_on_request))
        return [m for m in moves if m.card(state) == self.card and target in (None, m.target)]

    def put_back(self, state):
        piles = list(state.piles)
        piles[self.move.source] += self.load
        return type(state)(tuple(piles), state.round)

    def is_landed_on(self):
        target = self.move.target
        place = target + (self.game.kinds[target] == PLACE)
        uses = (s for s in self.steps[1:] if s[1].target == place or s[1].source == target)
        state, move = next(uses)
        is_there = state.piles[target][-1:] == self.load[-1:]
        return is_there and move.target == place and move.card(state) == self.card

    def turns_up(self):
        return self.left[-1] & DOWN and self.after.piles[self.move.source][-1] < DOWN

    def orders(self):
        return self.game.home(self.after) - self.game.home(self.start) == self.claim.number > 0

    def completes(self):
        return self.game.goes_home(self.move) and rank(self.load[0]) == KING

    def follows(self):
        return self.game.goes_home(self.move) and self.can_go(self.after, self.move.target)

    def digs(self):
        count, cards = self.first_home()
        has_draw = any(move.reveals for move in self.claim.line[:count])
        return self.card in self.left[:-1] and self.card in cards and not has_draw

    def frees(self):
        state, move = self.next_use(self.move.source)
        was_stuck = not self.can_go(self.put_back(state), move.target)
        return self.card in self.left and move.card(state) == self.card and was_stuck

    def uncovers(self):
        state, move = self.next_use(self.move.source)
        is_bared = self.left and state.piles[move.target][-1:] == self.left[-1:]
        return is_bared and move.card(state) == self.card and not move.reveals

    def empties(self):
        source = self.move.source
        state, move = self.next_use(source)
        fits = self.game.kinds[source] != PLACE or self.can_go(self.after, source)
        is_so = not self.left and self.claim.kind == self.game.kinds[source]
        return is_so and fits and (move.target, move.card(state)) == (source, self.card)

    def room(self):
        return not self.left and any(
            move.card(state) == self.card
            and not state.piles[self.move.source]
            and move.target != self.move.source
            and move not in self.game.moves(self.put_back(state))
            for state, move in self.steps[1:]
            if move.size > 1
        )

    def place(self):
        return self.is_landed_on() and self.game.kinds[self.move.source] != FAN

    def before(self):
        step = self.next_use(self.move.target)
        is_pinned = self.game.lifts(self.game.apply(*step), self.move.target) <= step[1].size
        return self.is_landed_on() and is_pinned

    def saves(self):
        _, move = self.next_use(self.move.source)
        return self.game.kinds[self.move.source] == WASTE and move.reveals and not move.begins_round

    def from_waste(self):
        plays = (s for s in self.steps if self.game.kinds[s[1].source] == WASTE)
        state, move = next(step for step in plays if not step[1].reveals)
        assert move.card(state) == self.card
        return state

    def next_pass(self):
        return self.from_waste().round == self.start.round + 1

    def hint_draw(self):
        state = self.start
        for _ in range(self.claim.number):
            state = self.game.apply(state, self.move)
        is_brought = state.piles[self.move.target][-1] == self.card
        return is_brought and self.from_waste().round == self.start.round

    def hint_draw_card(self):
        own = [self.game.goes_home(move) for move in self.can_go(self.after)]
        built = any(m.target == self.move.source != m.source for m in self.game.moves(self.after))
        uses = {"home": True in own, "build": False in own, "place": built}
        is_drawn = self.move.is_on_request and self.move.card(self.start) == self.card
        return is_drawn and uses[self.claim.kind]

    def hint_looked(self):
        hides = any(card & ~DOWN not in self.seen for pile in self.start.piles for card in pile)
        return hides and len(self.game.moves(self.start)) > 1

    def hint_nudge(self):
        return self.card in self.first_home()[1]

    def numbers_keep(self):
        numbered = self.steps[: self.claim.number]
        cards = (c for state, m in numbered for c in (m.card(state), *state.piles[m.target][-1:]))
        return set(cards) <= self.seen and not any(move.reveals for _, move in numbered)

    def missed_run(self):
        state, move = self.steps[self.claim.number - 1]
        brought = self.at_home(self.game.apply(state, move)) - self.at_home(state)
        is_new = self.card in brought - self.at_home(self.start)
        return self.numbers_keep() and move.card(state) == self.card and is_new

    hint_chain = missed_run

    def step_blocked(self):
        game, now = self.game, self.game.apply(self.start, self.claim.played)

        def landing(pile, cards):
            if game.kinds[pile] == PLACE:
                return pile
            return game.kinds[pile], cards[-1:] if game.kinds[pile] == FAN else game.homes.get(pile)

        for number, (state, move) in enumerate(self.steps, 1):
            card, wanted = move.card(state), landing(move.target, state.piles[move.target])
            pile, cards = next((n, p) for n, p in enumerate(now.piles) if card in p)
            is_there = landing(pile, cards[: cards.index(card)]) == wanted
            is_done = pile in game.homes and move.source not in game.homes
            ways = [
                m
                for m in game.moves(now)
                if not m.reveals and (m.card(now), type(m)) == (card, type(move))
                if landing(m.target, now.piles[m.target]) == wanted
            ]
            if ways and not is_done and not game.is_idle(now, ways[0]):
                now = game.apply(now, ways[0])
            elif not (is_there or is_done or ways):
                return number == self.claim.number
        return False

    def cost(self):
        played = self.claim.played
        after = self.game.apply(self.start, played)
        kept = self.game.home(self.start) if played.redeals else most_home(self.game, after)
        return self.game.home(self.end) - kept

    def move_costs(self):
        is_best = self.game.home(self.end) == most_home(self.game, self.start)
        return is_best and self.cost() == self.claim.number > 0

    early_reshuffle = move_costs

    def falls_short(self):
        is_at_goal = self.game.home(self.end) == self.game.setup.goal
        return is_at_goal and self.cost() == self.claim.number > 0

    def took_room(self):
        played = self.claim.played
        is_room = not self.start.piles[played.target] and played.target not in self.game.homes
        return is_room and played.card(self.start) == self.card and self.cost() > 0

    def covered_too_soon(self):
        return self.start.piles[self.claim.played.target][-1] == self.card and self.cost() > 0

    def had_to_move(self):
        unmoved = most_home(self.game, self.start, never_built=self.card)
        return self.covered_too_soon() and unmoved < self.game.home(self.end)

    def draw_too_soon(self):
        drawn = [move.card(state) for state, move in self.steps[1:] if move.is_on_request]
        return drawn == [self.claim.played.card(self.start)] == [self.card] and self.cost() > 0

    def draw_was_needed(self):
        return most_home(self.game, self.start, never_drawn=self.card) < self.game.home(self.end)


def judge(game, claim, seen):
    """Whether the claim is true. Raises TooBigError."""
    case = Case(game, claim, seen)
    assert game.name in BY_ROUNDS or game.is_won(case.end), "the plan does not win"
    return bool(case.holds())
