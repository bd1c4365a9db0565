"""A simulated player who strays, undoes and reviews, and hands all that is said to the referee."""

from collections import Counter
from random import Random

import lucie
from lucie.coach.phrases import move_phrase
from lucie.core.cards import FACE

from .guided import named
from .player import Player
from .referee import BY_ROUNDS, TooBigError, judge, seen_in


class Tally(Counter):
    """Claims by their names, and besides: `hints`, `with a purpose` and `too big`."""

    def hear(self, player):
        session = player.engine.session
        remark, play = session.remark, session.shown
        game, seen = play.game, seen_in(play.history.states[: play.history.cursor + 1])
        for claim in remark.claims:
            try:
                is_true = judge(game, claim, seen)
            except TooBigError:
                self["too big"] += 1
                continue
            assert is_true, (player.view["link"], remark.text, claim.name, play.history.turns)
            self[claim.name] += 1
        assert set(remark.why + remark.chain.lstrip(b"\0")) <= seen, remark
        if remark.claims:
            self._compare_lights(play, remark)

    def _compare_lights(self, play, remark):
        """A move's own cards are marked as that move."""
        history, moves = play.history, [(play.state, remark.hint), (play.state, remark.played)]
        if history.cursor:
            moves.append((history.states[history.cursor - 1], history.turns[history.cursor - 1][0]))
        marked = {c for s, m in moves if m for c in named(move_phrase(play.game, s, m))}
        lit = {card & FACE for card in remark.why}
        assert lit <= set(named(remark.text)) <= lit | marked, remark


def play_refereed(name, seed, straying=0.1, most_moves=400):
    chance, tally = Random(seed), Tally()
    number = seed + 1 if name in BY_ROUNDS else lucie.proved(name, "normal")[seed]
    player = Player(f"game={name}&level=normal&deal={number}")
    player.send("set", name="coach", value="full")
    player.send("set", name="nudge", value=True)
    player.send("set", name="send_home", value=seed % 3 == 2)
    play = player.engine.session.play
    for _ in range(most_moves):
        if player.state != "playing":
            break
        move = _hinted(player, tally)
        if not move or chance.random() < straying:
            moves = [m for m in play.game.moves(play.state) if m.source not in play.game.homes]
            usual = [m for m in moves if not m.redeals and chance.random() < 0.9]
            move = chance.choice(usual or moves or play.game.moves(play.state))
        player.send("move", move=move.text)
        tally.hear(player)
        is_lost = player.view["outlook"] in ("unwinnable", "unknown")
        if "Why?" in player.offers and chance.random() < 0.8:
            player.press(player.offers["Why?"])
            tally.hear(player)
        elif chance.random() < (0.9 if is_lost else 0.03):
            player.send("undo")
    _review(player, tally)
    return tally


def _hinted(player, tally):
    play, said = player.engine.session.play, None
    for _ in range(3):
        player.send("hint")
        if said != (said := play.remark):
            tally.hear(player)
            if said.hint and not said.moves and not said.hint.redeals:
                tally["hints"] += 1
                tally["with a purpose"] += any(c.name != "hint-looked" for c in said.claims)
    return play.remark.hint


def _review(player, tally):
    player.send("review", step="open", name=player.view["game"])
    for at in player.view["review"]["slips"][:3]:
        player.send("review", step="go", position=at)
        tally.hear(player)
        for step in ("best", *["play"] * 5):
            player.send("review", step=step)
            tally.hear(player)
