"""What must hold in every game, whatever is played."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie import games
from lucie.core.cards import DOWN, not_home
from lucie.core.moves import RESHUFFLE
from lucie.core.piles import State
from lucie.reading import links
from support.player import Player

LINKS = [f"game={game}" for game in games.GAMES] + ["level=easy", "level=hard", "level=any"]
COUNTS = {"game=gaps": 48, "game=forty-eight": 104}


@pytest.mark.slow
@pytest.mark.parametrize("link", LINKS)
@settings(max_examples=12)
@given(number=st.integers(1, 999_999_999), chance=st.randoms(use_true_random=True))
def test_random_games(link, number, chance):
    player = Player(f"{link}&deal={number}", waits=False)
    play = player.engine.session.play
    cards = sorted(card & ~DOWN for pile in play.state.piles for card in pile)
    assert len(set(cards)) == COUNTS.get(link, 52)
    tables = [player.table]
    while len(tables) < 25 and (moves := play.game.moves(play.state)):
        # A wild drop is made only if the view offered it.
        source, target = chance.choice(player.view["piles"]), chance.choice(player.view["piles"])
        index = chance.randrange(len(source["cards"]) or 1)
        offered = source["cards"] and target["id"] in source["cards"][index].get("to", ())
        if not (offered or "stock" in (source["kind"], target["kind"])):
            player.hurry("drop", pile=source["id"], index=index, to=target["id"])
            assert player.table == tables[-1]

        move = chance.choice(moves)
        player.hurry(
            **{"do": "reshuffle", "sure": True}
            if move == RESHUFFLE
            else {"do": "move", "move": move.text}
        )
        assert sorted(card & ~DOWN for pile in play.state.piles for card in pile) == cards
        assert play.history.cursor == len(tables)
        tables.append(player.table)

    assert Player(stored=dict(player.stored), waits=False).table == tables[-1]
    for table in reversed(tables[:-1]):
        player.hurry("undo")
        assert player.table == table
    for table in tables[1:]:
        player.hurry("redo")
        assert player.table == table


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@settings(max_examples=2)
@given(number=st.integers(1, 999_999_999), chance=st.randoms(use_true_random=True))
def test_a_reshuffle_works_with_any_count_left(level, number, chance):
    game = games.rules(links.numbered("lucie", level, number))
    home = [0, 0, 0, 0]
    for left in range(52, 0, -1):
        cards = not_home(tuple(home))
        before = State((cards,) + (b"",) * 21, chance.randrange(2))
        after = game.apply(before, RESHUFFLE)
        sizes = [len(fan) for fan in after.piles[:18] if fan]
        assert sizes == [3] * (left // 3) + [left % 3] * bool(left % 3)
        assert sorted(b"".join(after.piles[:18])) == sorted(cards)
        assert [len(pile) for pile in after.piles[18:]] == home
        home[chance.choice([suit for suit in range(4) if home[suit] < 13])] += 1
