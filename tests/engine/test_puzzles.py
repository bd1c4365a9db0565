"""Numbered puzzles, and the player's own slips."""

import json
from statistics import mean

import pytest

import lucie
from lucie.coach.phrases import move_phrase
from lucie.core.shuffle import Chance
from lucie.core.tasks import finish
from lucie.games.lucie import puzzles
from lucie.games.lucie.bitwise.bits import BIT, FanBits
from lucie.games.lucie.bitwise.players import play_round
from lucie.games.lucie.bitwise.solver import can_clear
from lucie.words import date
from support import CASES
from support.player import Player, lost_game

GOLDEN = json.loads((CASES / "golden-puzzles.json").read_text())
GRADES = {
    1: (9, 14, 0.40, 0.70),
    2: (15, 21, 0.25, 0.45),
    3: (22, 29, 0.14, 0.30),
    4: (30, 38, 0.05, 0.16),
    5: (39, 52, 0, 0.06),
}
HARD_11 = "level=hard&deal=11"


def solve(player):
    """With no help."""
    fans = [cards for pile, cards in player.table.items() if pile.startswith("fan")]
    for card, target in lucie.solve(fans).moves:
        if player.state == "playing":
            player.drop(
                card, f"foundation-{card[1]}" if target == "home" else player.place(target)["pile"]
            )
    assert player.state == "won"


def go_wrong(player):
    """Try the builds along the best line until one is a slip."""
    while True:
        for pile in player.view["piles"]:
            if pile["cards"] and pile["cards"][-1].get("tap", "").startswith("fan"):
                player.tap(pile["cards"][-1]["text"])
                if player.view["message"]["warns"]:
                    return
                player.send("undo")
        assert player.follow_hints(1)


def mistakes(player):
    return {label: item for label, item in player.items("learn").items() if "behind" in label}


@pytest.mark.parametrize("name", GOLDEN)
def test_golden_puzzles(name):
    fans = lucie.puzzle(*map(int, name.split("-")))
    assert "-".join(map("".join, fans)) == GOLDEN[name]


@pytest.mark.slow
@pytest.mark.parametrize("grade", GRADES)
def test_each_can_be_cleared_and_can_be_lost_as_often_as_its_grade_says(grade):
    fewest, most, low, high = GRADES[grade]
    chance, rates = Chance(2026, grade), []
    for number in range(5_000, 5_020):
        fans = finish(puzzles.fans(grade, number))
        assert fewest <= sum(map(len, fans)) <= most
        assert lucie.solve(lucie.puzzle(grade, number)).left == 0
        rates.append(mean(not play_round(FanBits(fans), chance, careful=True) for _ in range(100)))
    assert max(rates) < 1
    assert low <= mean(rates) <= high


@pytest.mark.parametrize(
    "named", [(0, 1), (6, 1), (1, 0), (1, 10**6), (1, 1.5), (None, 1), (True, 1)]
)
def test_bad_names_are_refused(named):
    with pytest.raises(ValueError, match="grade from 1 to 5 and a number from 1 to 999,999"):
        lucie.puzzle(*named)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("puzzle=127", "like 3-127"),
        ("puzzle=3-127-1", "like 3-127"),
        ("lesson=7", "1 to 6"),
        ("lesson=1&puzzle=1-1", "both"),
        ("game=gaps&lesson=1", "Only La Belle Lucie"),
        ("slip=QS", "KS is missing"),
    ],
)
def test_a_bad_link_names_its_fault(link, cause):
    player = Player(link)
    assert cause in player.reply["notice"]
    assert not player.view["is_training"]


def test_a_wrong_move_gets_its_why_until_it_is_retried():
    player = Player("puzzle=3-127")
    assert sorted(v for k, v in player.table.items() if "fan" in k) == sorted(lucie.puzzle(3, 127))
    assert (player.view["reshuffle"], player.view["link"]) == (None, "puzzle=3-127")
    go_wrong(player)
    why, moves = player.message, player.stats["moves"]
    assert "had to move first" in why
    assert player.hinted() is None
    assert player.message == Player(stored=dict(player.stored)).message == why
    player.press(player.offers["Undo"])
    assert (player.stats["moves"], player.view["message"]["warns"]) == (moves - 1, False)
    solve(player)
    assert player.puzzle_record() == [["3", "1", "1", "0"]]


@pytest.mark.slow
def test_they_never_disturb_a_game_in_progress():
    player = Player("game=freecell&deal=5")
    player.follow_hints(2)
    table = player.table
    for number in range(1, 13):  # more than the shelf keeps of them
        player.send("train", link=f"puzzle=1-{number}")
        solve(player)
    assert len(player.my_games()) == 1
    player = Player(stored=player.stored)
    player.press(player.offers["Back to the game"])
    assert player.table == table
    assert player.figures()["played"] == 1


def test_a_deal_begun_from_a_puzzle_gives_no_game_up():
    player = Player("level=easy&deal=3")
    player.follow_hints(1)
    table = player.table
    player.send("link", link="puzzle=1-1")
    player.follow_hints(1)
    player.send("switch", game="lucie")
    assert player.table == table
    player.send("link", link="puzzle=1-1")
    assert player.stats["moves"] == 1
    assert "dialog" not in player.send("daily")
    player.send("undo")
    assert player.table == table
    assert player.my_games()["Easy deal 3"].startswith("Under way")


def test_a_puzzle_counts_once_and_leads_to_the_ladder():
    player = Player("puzzle=1-8")
    solve(player)
    assert "at the first try" in player.view["ending"]["text"]
    player.press(player.offers["Start again"])
    solve(player)
    assert "first try" not in player.view["ending"]["text"]
    player.send("link", link="puzzle=5-1")
    solve(player)
    assert player.puzzle_record() == [["1", "1", "1", "1"], ["5", "1", "1", "1"]]
    player.press(player.offers["Next rung"])
    assert player.view["link"] == "game=lucie&rung=1"


def test_todays_puzzle_is_the_same_for_everyone_and_can_be_shared():
    def todays(player):
        return player.send("today")["dialog"]["blocks"][0]["puzzles"][0]

    week = [todays(Player(today=f"2026-03-{day}"))["command"]["link"] for day in range(16, 23)]
    assert week == [f"puzzle={grade}-2603{day}" for day, grade in enumerate("1123345", 16)]
    player = Player(today="2026-03-16")
    player.press(todays(player))
    solve(player)
    assert todays(player)["note"] == "Grade 1, solved at the first try"
    shared = player.press(player.offers["Share"])["share"]
    assert shared == {
        "text": "Lucie, Puzzle 1-260316 ★★★",
        "link": f"{week[0]}&stars=3&moves=14&seconds=0",
    }


@pytest.mark.slow
@pytest.mark.parametrize("grade", [1, 3, 5])
def test_a_solved_puzzle_names_a_key_move_that_was_made_and_was_needed(grade):
    for number in range(1, 9):
        player = Player(f"puzzle={grade}-{number}")
        solve(player)
        (line,) = player.view["ending"]["summary"]
        history = player.engine.session.play.history
        made = {
            move_phrase(history.game, state, turn[0]): state.piles[turn[0].source][-1]
            for state, turn in zip(history.states, history.turns, strict=False)
        }
        (card,) = (card for phrase, card in made.items() if f"move: {phrase}" in line["text"])
        bits = FanBits(finish(puzzles.fans(grade, number)))
        bits.unmoving |= BIT[card]
        assert not finish(can_clear(bits)) or "before" not in line["text"]


def test_a_mistake_comes_back_until_it_is_solved_without_help_on_a_later_day():
    player = lost_game(HARD_11, 9)
    assert mistakes(player) == {}, "that would help a game which may still earn three stars"
    player.send("new", sure=True)
    assert len(mistakes(player)) == 4
    story, item = next(iter(mistakes(player).items()))
    assert story == "You left 17 cards behind here today. Bring 22 home."

    def home():
        return sum(len(cards) for pile, cards in player.table.items() if "foundation" in pile)

    player.press(item)
    assert player.message == story
    before = home()
    solve(player)
    assert story.endswith(f"Bring {home() - before} home.")
    player = Player(stored=player.stored, today="2026-03-17")
    assert f"here on {date('2026-03-14', 'weekday')}." in next(iter(mistakes(player)))
    player.press(item)
    player.follow_hints()
    assert (player.state, len(mistakes(player))) == ("won", 4)
    player.press(player.offers["Start again"])
    solve(player)
    assert (len(mistakes(player)), "will come back" in player.view["ending"]["text"]) == (4, True)
    player.today = "2026-03-18"
    player.press(item)
    solve(player)
    assert len(mistakes(player)) == 3
    player.press(player.offers["Next mistake"])
    assert player.message in mistakes(player)
    player.send("link", link=HARD_11)
    assert len(mistakes(player)) == 3, "looking at the game again brings none back"


@pytest.mark.slow
def test_the_latest_fifty_mistakes_are_kept_and_exported():
    player = Player("level=easy&deal=1")
    for number in range(1, 54):
        player.send("link", link=f"level=any&deal={number}")
        player.send("reshuffle", sure=True)
        player.send("reshuffle", sure=True)
    kept, other = json.loads(player.stored["mistakes"])["mistakes"], Player()
    other.take_in(player.export())
    assert (len(kept), other.stored["mistakes"]) == (50, player.stored["mistakes"])


def test_a_mistake_opens_unsolved_under_automatic_sending_and_is_offered_under_today():
    player = Player("level=easy&deal=1")
    for number in range(1, 5):
        player.send("link", link=f"level=easy&deal={number}")
        player.send("reshuffle", sure=True)
        player.send("new", sure=True)
    player.send("set", name="send_home", value=True)
    assert len(player.send("today")["dialog"]["blocks"][0]["puzzles"]) == 2  # with the ladder
    player.today = "2026-03-15"
    for left in range(4, 0, -1):
        _, due, _ = player.send("today")["dialog"]["blocks"][0]["puzzles"]
        assert due["note"] == f"{left} to put right"
        player.press(due)
        fans = [cards for pile, cards in player.table.items() if pile.startswith("fan")]
        assert (player.state, sum(map(len, fans))) == ("playing", 52)
        assert player.message.endswith(f"Bring {lucie.solve(fans).harvest} home.")
        solve(player)


@pytest.mark.parametrize(
    "damage", [{"results": [[1, 2, "a", "drawn"]]}, {"slips": [["x"]]}, {"lessons": "1"}]
)
def test_a_damaged_record_is_set_aside(damage):
    player = Player(stored={"training": json.dumps({"version": 1, **damage})})
    assert "kept aside" in player.reply["notice"]
