"""The three ladders, their coach, and the mistakes that come back with a near goal."""

import json
from random import Random

import pytest

import lucie
from deals import ladders
from deals.climber import region, start_of
from deals.rungs import flaw, solution
from lucie.coach.phrases import move_phrase
from lucie.core.tasks import finish
from lucie.core.turns import finishing
from lucie.dealing.ladder import Rung
from lucie.games import declared, rules
from lucie.reading import links
from lucie.records.profile import SAVE
from lucie.session.progress import training
from lucie.solving import goals
from support.player import Player
from support.refereed import Tally

GAMES = ("lucie", "freecell", "fan")
WITH_GOALS = GAMES[1:]


def on_rung(game, number, **more):
    return Player(f"game={game}&rung={number}", **more)


def play_of(player):
    return player.engine.session.play


def make(player, spot):
    """The move that leads to a position of the simulated player's map."""
    game, state = play_of(player).game, play_of(player).state
    leads = (m for m in game.moves(state) if game.key(game.apply(state, m)) == game.key(spot.state))
    player.send("move", move=next(leads).text)


def solved_on_paper(player):
    game = play_of(player).game
    return solution(region(start_of(game, game.start()), game.setup.goal, 2_000), game.setup.goal)


def solve(player):
    """With no help."""
    for spot in solved_on_paper(player).way[1:]:
        if player.state == "playing":
            make(player, spot)
    assert player.state == "won"


def stars(player, game):
    return training.stars_by_rung(player.engine.session.profile, game)


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_of_rungs_is_proved(game):
    rungs = ladders.shipped(game)
    assert len({rung.piles for rung in rungs}) == 100
    assert [ladders.fault(game, rung) for rung in rungs[:3] + rungs[9::15]] == [None] * 10


def test_the_proof_finds_a_flaw():
    piles, goal, _ = ladders.shipped("fan")[40]
    home = 52 - sum(map(len, piles))
    assert "in hand" in flaw("fan", Rung(piles, home))
    trapped = links.read_deal("layout=QSKS-QHKH").fans + (b"",) * 16
    assert "no tempting" in flaw("fan", Rung(trapped, 52))
    assert flaw("fan", Rung(piles, goal)) is None


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_it_is_a_ladder(game):
    assert ladders.is_a_ladder(ladders.rates(game, ladders.shipped(game), tries=20))


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("game=freecell&rung=0", "1 to 100"),
        ("game=fan&rung=101", "1 to 100"),
        ("rung=x", "1 to 100"),
        ("game=gaps&rung=1", "have a ladder"),
        ("game=trefoil&rung=1", "have a ladder"),
        ("rung=1&lesson=1", "both"),
        ("game=fan&lesson=1", "Only La Belle Lucie"),
        ("game=freecell&puzzle=1-1", "Only La Belle Lucie"),
        ("game=freecell&slip=QSKS&goal=52", "do not fit"),
        ("game=freecell&slip=-----------QSKS&goal=52", "do not fit"),
        ("game=freecell&slip=QSKS-----------", "do not fit"),
        ("game=freecell&slip=QSKS-----------&goal=50", "do not fit"),
        ("game=freecell&slip=QS-----------&goal=52", "KS is missing"),
    ],
)
def test_a_bad_link_names_its_fault(link, cause):
    with pytest.raises(links.DealError, match=cause):
        links.read_link(link)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_three_teach_and_each_leads_to_the_next(game):
    player, lessons = on_rung(game, 1), set()
    for number in (1, 2, 3):
        assert player.view["link"] == f"game={game}&rung={number}"
        lessons.add(player.message)
        (card,) = player.marked("why")
        player.tap(card)
        assert not player.view["message"]["warns"]
        player.follow_hints()
        assert "The key move" in play_of(player).findings.closing
        player.press(player.offers["Next rung"])
    assert len(lessons | {player.message}) == 4
    assert stars(player, game)[:4] == [1, 1, 1, 0]


@pytest.mark.parametrize("game", WITH_GOALS)
@pytest.mark.parametrize("number", [12, 55, 100])
def test_a_tempting_move_gets_its_why_and_hints_reach_the_goal(game, number):
    player, tally = on_rung(game, number), Tally()
    assert player.message == f"Bring {player.stats['goal']} more cards home."
    make(player, solved_on_paper(player).traps[0][0])
    tally.hear(player)
    why = player.message
    assert (player.state, tally["falls-short"], tally.total()) == ("playing", 1, 2)
    assert player.hinted() is None
    assert player.message == why == Player(stored=dict(player.stored)).message
    player.press(player.offers["Why?"])
    tally.hear(player)
    assert player.stats["moves"] == 0
    while player.state == "playing":
        command = player.hinted()
        tally.hear(player)
        player.send(**command)
    assert (player.stats["goal"], tally["too big"]) == (0, 0)


@pytest.mark.slow
@pytest.mark.parametrize("game", WITH_GOALS)
def test_whatever_is_played_each_verdict_and_reason_is_true(game):
    """Random moves take cards back, and reach the goal in other ways."""
    tally = Tally()
    for number in range(4, 100, 16):
        player, chance = on_rung(game, number), Random(number)
        play, alive = play_of(player), {}
        for _ in range(25):
            moves = play.game.moves(play.state)
            if moves:
                player.send("move", move=chance.choice(moves).text)
            if player.state == "won":
                made = zip(play.history.states, play.history.turns, strict=False)
                own = [move_phrase(play.game, state, turn[0]) for state, turn in made]
                assert play.findings.closing in [f"The key move: {move}." for move in own]
                break
            tally.hear(player)
            if (key := play.game.key(play.state)) not in alive:
                spots = region(start_of(play.game, play.state), play.game.setup.goal, 2_000)
                alive[key] = bool(solution(spots, play.game.setup.goal))
            assert player.view["message"]["warns"] != alive[key]
            if not alive[key] and (not moves or chance.random() < 0.6):
                player.press(player.view["message"]["buttons"][0])
    assert tally["falls-short"] > 10
    assert tally["took-room"] + tally["had-to-move"] > 0 == tally["too big"]


def test_a_card_taken_back_must_come_home_again():
    player = on_rung("freecell", 1)
    play, goal = play_of(player), player.stats["goal"]
    back = next(move for move in play.game.moves(play.state) if move.source in play.game.homes)
    player.send("move", move=back.text)
    assert (player.stats["goal"], player.view["message"]["warns"]) == (goal + 1, False)
    player.follow_hints()
    assert player.state == "won"


def test_no_failure_is_told_without_a_proof(monkeypatch):
    player = on_rung("freecell", 100)
    trap = max(solved_on_paper(player).traps[0], key=lambda spot: len(spot.ways))
    monkeypatch.setattr(goals, "BUDGETS", dict.fromkeys(goals.BUDGETS, 1))
    make(player, trap)
    assert (player.view["outlook"], player.view["message"]["warns"]) == ("unknown", False)


def test_stars_join_across_devices_and_choose_the_next_rung():
    here, there = on_rung("fan", 1), on_rung("fan", 1)
    here.follow_hints()
    solve(there)
    for player, number in ((here, 2), (there, 4)):
        player.send("link", link=f"game=fan&rung={number}")
        solve(player)
    here.take_in(there.export())
    there.take_in(here.export())
    assert stars(here, "fan") == stars(there, "fan") == [3, 3, 0, 3] + [0] * 96
    assert (any(stars(here, "freecell")), here.figures()["played"]) == (False, 0)
    here.send("link", link="game=fan&rung=100")
    solve(here)
    here.press(here.offers["Next rung"])
    assert here.stats["rung"] == 3


def test_a_rung_is_saved_under_a_key_that_version_1_2_leaves_alone():
    player = on_rung("freecell", 30)
    player.follow_hints(1)
    assert not any("rung" in text for key, text in player.stored.items() if key.startswith(SAVE))
    other = Player()
    other.take_in(player.export())
    other.send("link", link="game=freecell&rung=30")
    assert Player(stored=player.stored).table == other.table == player.table


def careless(game):
    """A player whose random move has lost a deal, and has made a puzzle."""
    known = {"fan": 27}.get(game, 0)  # few of its mistakes do, and this spares the search
    for number in lucie.proved(game, "hard")[known:40]:
        player, chance = Player(f"game={game}&deal={number}"), Random(number)
        play = play_of(player)
        while player.view["outlook"] == "winnable" and play.history.cursor < 30:
            moves = [m for m in play.game.moves(play.state) if m.source not in play.game.homes]
            player.send("move", move=chance.choice(moves).text)
        if "mistakes" in player.stored:
            return player
    raise AssertionError("no mistake made a puzzle")


@pytest.mark.slow
@pytest.mark.parametrize("game", WITH_GOALS)
def test_a_losing_move_comes_back_as_a_puzzle_that_it_spoils(game):
    player, tally = careless(game), Tally()
    history = play_of(player).history
    player.send("new", sure=True)
    (link,) = json.loads(player.stored["mistakes"])["mistakes"]
    player = Player(stored=player.stored, today="2026-03-15")
    (deal,) = training.due(player.engine.session.profile, player.today)
    assert (deal.link, rules(deal).start()) == (link, history.states[-2])
    assert not finishing(rules(deal), history.states[-2])
    assert finish(declared(game).solver(history.game).solve(history.states[-2], "usual")).line
    player.send("train", link=link)
    assert player.message.endswith(f"Bring {player.stats['goal']} home.")
    player.send("move", move=history.turns[-1][0].text)
    tally.hear(player)
    assert "1 card short" in player.message
    player.send("undo")
    player.follow_hints()
    assert finish(declared(game).solver(history.game).solve(play_of(player).state, "usual")).line
    player.press(player.offers["Next rung"])
    assert player.view["link"] == f"game={game}&rung=1"


def test_a_rung_has_no_level_and_uses_up_no_listed_deal():
    player = Player(f"game=freecell&rung={lucie.proved('freecell', 'normal')[0]}")
    assert (player.view["level"], "dealing" in player.stored) == ("", False)
