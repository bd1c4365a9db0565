import pytest

import lucie
from support.player import Player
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


def test_the_full_coach_counts_and_warns_with_an_undo():
    player = coached("full")
    player.tap("TD")
    assert [s["before"] + str(s["value"]) for s in player.view["stats"] if s["name"] == "par"] == [
        "1 of 12"
    ]
    assert player.message == ""
    player.tap("JH")
    assert player.message == "That move cost 9 cards. 2 more can still come home."
    player.press(player.view["message"]["buttons"][0])
    assert (player.stats["moves"], player.message) == (1, "")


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
    assert player.message == f"The last round cannot be cleared. Round 1 left {par} cards behind."
    assert labels(player) == ["Go back", "Play on"]
    player.press(player.view["message"]["buttons"][0])
    assert player.stats["reshuffles"] == 2
    player.follow_hints()
    assert player.state == "won"


def test_a_slip_within_the_last_round_is_named_once():
    player = coached("reshuffles", reshuffles=0)
    player.tap("JH")
    assert player.message.endswith("Moving the Jack of Hearts cost 9 cards.")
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
    assert (
        player.message
        == "The Queen of Clubs on the King frees the King of Hearts, a place for the Queen."
    )


def test_after_a_slip_a_hint_says_what_is_possible_and_leads_back():
    player = coached("off")
    player.tap("TD", "JH", "TC")
    player.send("hint")
    assert "1 more can still come home" in player.message
    player.press(player.view["message"]["buttons"][0])
    assert player.stats["moves"] == 1
    player.follow_hints()
    assert (player.state, player.stats["reshuffles"]) == ("won", 2)


def test_the_review_lists_rounds_and_costly_moves():
    player = coached("off", reshuffles=0)
    player.tap("TD", "JH", "TC", "JD")
    assert player.state == "lost"
    round_, slip = player.view["ending"]["review"]
    assert round_["text"] == "Round 1: 3 of 12 possible"
    assert slip["text"] == "Move 2. Moving the Jack of Hearts cost 9 cards."
    assert [button["label"] for button in slip["buttons"]] == ["Play on from here", "Show me"]
    player.press(slip["buttons"][1])
    assert (player.state, player.stats["moves"], player.marked("hint")) == ("playing", 1, {"TC"})


def test_the_review_survives_a_reload_and_a_changed_history():
    player, _ = wasteful_game()
    player.send("goto", position=0)
    player.follow_hints()
    review = Player(stored=player.stored).view["ending"]["review"]
    assert review == player.view["ending"]["review"]
    assert not any(line["buttons"] for line in review)
    assert sum(int(line["text"].split()[2]) for line in review) == 52
