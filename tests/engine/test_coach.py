import pytest

import lucie
from support.player import LOST_GAMES, Player, lost_game
from support.positions import TRAP


def coached(setting, reshuffles=2):
    player = Player(f"layout={TRAP}&reshuffles={reshuffles}")
    player.send("dismiss")
    player.send("set", name="coach", value=setting)
    return player


def labels(player):
    return [button["label"] for button in player.view["message"]["buttons"]]


def question(player):
    dialog = player.send("reshuffle").get("dialog")
    return dialog and dialog["blocks"][0]["text"]


def wasteful_game():
    """A Hard deal whose first two rounds were thrown away."""
    player = Player("level=hard&deal=1")
    player.send("reshuffle", sure=True)
    player.send("reshuffle", sure=True)
    return player, lucie.solve(lucie.deal("hard", 1)).harvest


@pytest.mark.parametrize(("level", "counts"), [("easy", True), ("normal", False), ("hard", False)])
def test_only_easy_counts_by_default(level, counts):
    par = lucie.solve(lucie.deal(level, 4)).harvest
    assert Player(f"level={level}&deal=4").stats.get("par") == (par if counts else None)


def count(player):
    (stat,) = (stat for stat in player.view["stats"] if stat["name"] == "par")
    return "{before}{value} {label}".format(**stat)


STUCK = (
    "The Queen of Hearts had to move first. Now it is stuck on the 10 of Hearts, and 9 cards stay "
    "behind."
)


def test_the_full_coach_counts_and_says_why_a_slip_is_one():
    player = coached("full")
    player.tap("TD")
    assert (count(player), player.message) == ("1 of 12 possible", "")
    player.tap("JH")
    assert (player.message, player.marked("why")) == (STUCK, {"QH", "TH"})
    assert count(player) == "1 of 12 9 lost"
    player.tap("QC")
    assert player.message == f"{STUCK} The Queen of Clubs needs the King of Clubs in front."
    player.press(player.offers["Undo"])
    assert (player.stats["moves"], player.message, player.marked("why")) == (1, "", set())


def test_the_target_is_shown_with_no_warning():
    player = coached("target", reshuffles=0)
    player.tap("JH", "TD")
    assert (count(player), player.message) == ("1 of 12 target", "")
    assert '"coach":"off"' in player.stored["settings"], "which the first release can read"
    assert count(Player(stored=player.stored)) == "1 of 12 target"
    player.send("set", name="coach", value="off")
    assert "par" not in player.stats


@pytest.mark.parametrize("setting", ["full", "reshuffles", "target"])
def test_each_reshuffle_says_how_the_round_went(setting):
    player = Player("level=hard&deal=1")
    player.send("set", name="coach", value=setting)
    par = lucie.solve(lucie.deal("hard", 1)).harvest
    player.send("reshuffle", sure=True)
    assert player.message == f"Round 1: 0 of {par} possible."
    player.press(player.offers["Retry round"])
    while player.stats["reshuffles"] == 2:
        player.follow_hints(1)
    assert player.message == f"A perfect round! All {par} possible cards came home."
    player.send("set", name="coach", value="off")
    assert player.message == ""


@pytest.mark.parametrize(("plays_on", "reloads"), [(False, False), (True, False), (True, True)])
def test_reading_the_count_and_playing_on_is_an_aid(plays_on, reloads):
    player = Player("level=normal&deal=1")
    first = Player("level=normal&deal=1").hinted()
    dialog = player.send("reshuffle")["dialog"]
    assert dialog["blocks"][1]["text"] == "If you play on now, this game counts as aided."
    assert (dialog["cancel"], dialog["cancel_leads"]) == ("Keep playing", True)
    player = Player(stored=player.stored) if reloads else player
    player.send(**first) if plays_on else player.press(dialog["confirm"])
    assert player.engine.session.play.info.aided == plays_on


@pytest.mark.parametrize("setting", ["reshuffles", "off"])
def test_the_quieter_settings_let_a_slip_pass(setting):
    player = coached(setting)
    player.tap("JH")
    assert player.message == ""
    assert "par" not in player.stats


@pytest.mark.parametrize(
    ("setting", "at_first", "with_only_builds"),
    [
        ("full", "12 more cards could", "10 more cards could"),
        ("reshuffles", "12 more cards could", "10 more cards could"),
        ("off", "A card can still go home right now.", None),
    ],
)
def test_the_question_before_a_reshuffle(setting, at_first, with_only_builds):
    player = coached(setting)
    assert question(player).startswith(at_first)
    player.tap("TD", "TC")
    asked = question(player)
    assert asked.startswith(with_only_builds) if with_only_builds else asked is None
    assert player.stats["reshuffles"] == (2 if asked else 1)


def test_no_question_once_nothing_more_can_come_home():
    player = coached("full")
    player.tap("JH", "TD", "TC", "JD")
    assert player.view["reshuffle"]["lit"]
    assert player.hinted()["do"] == "reshuffle"
    assert question(player) is None


def test_a_last_round_that_cannot_be_cleared_names_its_cause_and_leads_back():
    player, par = wasteful_game()
    assert player.message.endswith(f"cannot be cleared. Round 1 left {par} cards behind.")
    assert labels(player) == ["Go back", "Play on"]
    player.press(player.view["message"]["buttons"][0])
    assert player.stats["reshuffles"] == 2
    player.follow_hints()
    assert player.state == "won"


def test_a_slip_within_the_last_round_is_named_once():
    player = coached("reshuffles", reshuffles=0)
    player.tap("JH")
    assert player.message.endswith(STUCK)
    player.tap("TD")
    assert player.message == ""


def test_off_says_nothing_of_a_doomed_round():
    player = coached("off", reshuffles=0)
    player.tap("JH")
    assert (player.message, player.state) == ("", "playing")


@pytest.mark.parametrize("setting", ["full", "reshuffles", "off"])
def test_a_hint_marks_a_card_and_says_why(setting):
    player = coached(setting)
    player.tap("TD", "TC")
    player.send("hint")
    assert player.marked("hint") == {"QC"}
    assert player.marked("why") == {"TH"}
    assert player.message == (
        "The Queen of Clubs on the King frees the King of Hearts, a place for the Queen. "
        "Goal: the 10 of Hearts."
    )


def test_each_press_of_hint_tells_more():
    player = coached("off")
    player.send("set", name="nudge", value=True)
    player.tap("TD", "TC")
    seen = []
    for _ in range(4):
        player.send("hint")
        cards = (card for pile in player.view["piles"] for card in pile["cards"])
        order = {card["text"]: card["order"] for card in cards if "order" in card}
        seen.append((player.marked("why"), player.marked("hint"), order))
    chain = {"QC": [1], "QH": [2], "TH": [3]}
    assert seen == [({"TH"}, set(), {}), ({"TH"}, {"QC"}, {}), *[({"TH"}, {"QC"}, chain)] * 2]


def test_after_a_slip_a_hint_says_what_is_possible_and_leads_back():
    player = coached("off")
    player.tap("TD", "JH", "TC")
    player.send("hint")
    assert "1 more can still come home" in player.message
    player.press(player.view["message"]["buttons"][0])
    assert player.stats["moves"] == 1
    player.follow_hints()
    assert (player.state, player.stats["reshuffles"]) == ("won", 2)


def test_the_end_screen_lists_the_rounds_and_the_slip_that_decided():
    player = coached("off", reshuffles=0)
    player.tap("TD", "JH", "TC", "JD")
    assert [line["text"] for line in player.view["ending"]["summary"]] == [
        "Round 1: 3 of 12 possible",
        "Move 2 decided the game. Moving the Jack of Hearts cost 9 cards.",
    ]
    assert list(player.offers) == ["Go back", "Undo", "Review", "New game"]
    player.press(player.offers["Go back"])
    assert (player.state, player.stats["moves"], player.message) == ("playing", 1, "")


def test_the_summary_survives_a_reload_and_a_changed_history():
    player, _ = wasteful_game()
    player.send("goto", position=0)
    player.follow_hints()
    review = Player(stored=player.stored).view["ending"]["summary"]
    assert review == player.view["ending"]["summary"]
    assert not any(line["warns"] for line in review)
    assert sum(int(line["text"].split()[2]) for line in review) == 52


@pytest.mark.parametrize("link", LOST_GAMES)
def test_go_back_leads_to_the_latest_position_that_wins(link):
    player = lost_game(link)
    back = player.offers["Go back"]["command"]["position"]
    assert player.view["ending"]["buttons"][0]["action"] == "go-back"
    for position, state in ((back + 1, "lost"), (back, "won")):
        trial = Player(stored=dict(player.stored))
        trial.send("goto", position=position)
        assert trial.message.startswith("This position is lost") == (state == "lost")
        trial.follow_hints()
        assert trial.state == state
    states = player.engine.session.play.history.states
    assert back == 20 or link != "level=hard&deal=10"
    assert states[back].round > 0 or link != "level=normal&deal=37"


def test_a_hint_counts_all_of_the_rounds_slips():
    player = lost_game("level=hard&deal=11", moves=9)
    player.send("hint")
    assert "4 slips have cost 37 cards in this round." in player.message
