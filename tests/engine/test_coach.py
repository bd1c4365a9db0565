"""The coach of the fan games, as a player meets it."""

import pytest

import lucie
from support.player import LOST_GAMES, NOT_YET_LOST, Player, lost_game
from support.positions import TRAP

WHY = "The Queen of Hearts had to move first. Your move costs 9 cards this round."
SPENT = "No more can go home this round. Press Reshuffle."


def coached(setting, link=f"layout={TRAP}"):
    player = Player(link)
    player.send("dismiss")
    player.send("set", name="coach", value=setting)
    return player


def labels(player):
    return [button["label"] for button in player.view["message"]["buttons"]]


def question(player):
    dialog = player.send("reshuffle").get("dialog")
    return dialog and dialog["blocks"][0]["text"]


def count(player):
    (stat,) = (stat for stat in player.view["stats"] if stat["name"] == "par")
    return f"{stat.get('shown', stat['value'])} {stat['label']}"


@pytest.mark.parametrize(("answer", "counts"), [("Teach me", True), ("Just play", False)])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_first_screen_has_the_promise_and_its_answer_chooses_the_coach(answer, counts, level):
    player = Player(f"level={level}&deal=4")
    promise, how, *_ = player.message.split(". ")
    assert (promise, how[:5], player.view["home_label"]) == (
        "Every deal here can be won",
        "Tap a",
        "Home",
    )
    assert labels(player) == ["Teach me", "Just play"]
    player.press(player.offers[answer])
    player = Player(stored=player.stored)
    assert ("lesson" in player.stats) == counts
    player.send("leave")
    assert ("par" in player.stats, player.view["home_label"]) == (counts, "")
    assert answer not in labels(player)


def test_the_first_screen_promises_nothing_of_a_plain_shuffle():
    assert Player("level=any&deal=4").message.startswith("Tap a card")


@pytest.mark.parametrize(("level", "counts"), [("easy", True), ("normal", False), ("hard", False)])
def test_until_then_it_goes_by_the_level(level, counts):
    player, par = Player(f"level={level}&deal=4"), lucie.solve(lucie.deal(level, 4)).harvest
    player.follow_hints(1)
    assert (player.stats.get("par"), labels(player)) == (par if counts else None, [])
    choice = player.send("show", dialog="settings")["dialog"]["blocks"][0]
    assert [option["label"] for option in choice["options"]] == [
        "Quiet",
        "Between rounds",
        "Teaching",
    ]
    assert choice["value"] == ("full" if counts else "reshuffles")


def test_teaching_counts_and_says_why_a_mistake_is_one():
    player = coached("full")
    player.press(player.offers["Got it"])  # what the count is
    player.send("reshuffle", sure=True)
    player.send("undo")
    assert (count(player), player.message) == ("12 can go home", "12 cards can go home this round.")
    player.tap("TD")
    assert (count(player), player.message) == ("11 can go home", "")
    player.tap("JH")
    assert (player.message, player.marked("why")) == (WHY, {"QH"})
    assert (count(player), player.stats["par"]) == ("2 can go home", 12)
    player.tap("QC")
    assert player.message == f"{WHY} The Queen of Clubs needs the King of Clubs in front."
    player.press(player.offers["Undo"])
    assert (player.stats["moves"], player.message, player.marked("why")) == (1, "", set())


@pytest.mark.parametrize("setting", ["full", "reshuffles"])
def test_each_reshuffle_says_how_the_round_went(setting):
    player, par = coached(setting, "level=hard&deal=1"), lucie.solve(lucie.deal("hard", 1)).harvest
    player.send("reshuffle", sure=True)
    assert player.message.startswith(f"{par} more cards could have gone home in that round.")
    assert list(player.offers) == ["Undo", "Why?"]
    player.follow_hints(1)
    player.send("hint")
    player.press(player.offers["Back to my mistake"])
    assert player.message == (
        "Your mistake was: Reshuffle. You are back just before it, where a win is still sure."
    )
    assert list(player.offers) == ["Why?"]
    while player.stats["reshuffles"] == 2:
        player.follow_hints(1)
    assert player.message.startswith(f"A perfect round: all {par} went home!")
    player.send("set", name="coach", value="off")
    assert player.message == ""


@pytest.mark.parametrize("setting", ["reshuffles", "off"])
def test_the_quieter_settings_let_a_mistake_pass(setting):
    player = coached(setting)
    player.tap("JH")
    assert (player.message, "par" in player.stats) == ("", False)


@pytest.mark.parametrize(
    ("setting", "at_first", "with_only_builds"),
    [
        ("full", "12 more cards can", "10 more cards can"),
        ("reshuffles", "12 more cards can", "10 more cards can"),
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


@pytest.mark.parametrize("setting", ["full", "reshuffles", "off"])
def test_any_coach_but_the_quiet_one_says_when_to_reshuffle(setting):
    player = coached(setting, "level=normal&deal=532022")
    while (command := player.hinted())["do"] != "reshuffle":
        player.send(**command)
    player = Player(stored=player.stored)
    assert player.message == ("" if setting == "off" else SPENT)
    assert player.view["reshuffle"]["lit"] or setting == "off"
    assert question(player) is None


def test_a_last_round_that_cannot_be_cleared_leads_back():
    player = coached("reshuffles", "level=hard&deal=1")
    player.send("reshuffle", sure=True)
    player.send("reshuffle", sure=True)
    assert player.message.endswith("could have gone home in that round.")
    player.send("set", name="coach", value="full")
    assert player.message.endswith("The game can no longer be won.")
    assert labels(player) == ["Back to my mistake", "Play on"]
    player.press(player.offers["Back to my mistake"])
    assert player.stats["reshuffles"] == 2
    player.follow_hints()
    assert player.state == "won"


@pytest.mark.parametrize(
    ("setting", "said"),
    [("full", f"{WHY} The game can no longer be won."), ("reshuffles", ""), ("off", "")],
)
def test_a_mistake_within_the_last_round_is_named_once(setting, said):
    player = coached(setting, f"layout={TRAP}&reshuffles=0")
    player.tap("JH")
    assert (player.message, player.state) == (said, "playing")
    player.tap("TD")
    assert player.message == ""


@pytest.mark.parametrize("link", ["level=easy&deal=128606", "level=hard&deal=1"])
def test_hints_do_not_repeat_a_mistake(link):
    player, said = Player(link), []
    player.send("reshuffle", sure=True)
    while len(said) < 13 and player.state == "playing" and (command := player.hinted()):
        said.append(player.message)
        back = ["Back to my mistake"] if said[1:] else ["Undo", "Why?"]
        assert labels(player) == ([] if "easy" in link else back)
        player.send(**command)
    assert [text for text in said[1:] if "sure win" in text or "costs" in text] == []
    assert said[0].endswith("The sure win is gone.") == ("hard" in link)


@pytest.mark.parametrize("setting", ["full", "reshuffles", "off"])
def test_a_hint_marks_a_card_and_says_why(setting):
    player = coached(setting)
    player.tap("TD", "TC")
    player.send("hint")
    assert (player.marked("hint"), player.marked("why")) == ({"QC"}, {"QH"})
    assert player.message == (
        "Move the Queen of Clubs. That uncovers a place for the Queen of Hearts."
    )


def test_each_press_of_hint_tells_more():
    player = coached("off")
    player.send("set", name="nudge", value=True)
    player.tap("TD", "TC")
    seen = []
    for _ in range(4):
        player.send("hint")
        seen.append((player.marked("why"), player.marked("hint"), player.numbers))
    chain = {1: "QC", 2: "QH", 3: "TH"}
    assert seen == [({"TH"}, set(), {}), ({"QH"}, {"QC"}, {}), *[({"TH"}, {"QC"}, chain)] * 2]


@pytest.mark.slow
@pytest.mark.parametrize("send_home", [False, True])
@pytest.mark.parametrize(
    "link",
    [
        "game=freecell&deal=163",
        "game=bakers-dozen&deal=5",
        "level=hard&deal=4",
        "game=three-shuffles&deal=1",
    ],
)
def test_a_chains_numbers_stay_up_and_taps_follow_them(link, send_home):
    player, followed = Player(link), 0
    player.send("set", name="send_home", value=send_home)
    while player.state == "playing":
        command = player.hinted()
        player.send("hint")
        if not (numbers := player.numbers):
            player.send(**command)
        while numbers and player.state == "playing":
            first = min(numbers)
            moves = player.engine.session.play.remark.moves
            player.tap(numbers.pop(first))
            assert player.engine.session.play.history.turns[-1][0] == moves[0]
            if player.state == "won":
                break
            assert player.numbers == numbers or (
                send_home and player.numbers.items() <= numbers.items()
            )
            numbers, followed = player.numbers, followed + (first > 1)
    assert (player.state, followed > (0 if send_home else 5)) == ("won", True)


def test_the_end_screen_leads_with_the_move_that_decided():
    player = coached("off", f"layout={TRAP}&reshuffles=0")
    player.tap("TD", "JH", "TC", "JD")
    ending = player.view["ending"]
    assert [line["text"] for line in ending["summary"]] == ["Move 2 decided the game."]
    assert list(player.offers) == ["Back to my mistake", "Review", "New game"]
    assert Player(stored=dict(player.stored)).view["ending"] == ending
    player.press(player.offers["Back to my mistake"])
    assert (player.state, player.stats["moves"]) == ("playing", 1)
    assert player.message.startswith("Your mistake was: Jack of Hearts onto the Queen of Hearts.")


@pytest.mark.slow
@pytest.mark.parametrize("link", LOST_GAMES)
def test_back_to_my_mistake_leads_to_the_latest_position_that_the_hints_win(link):
    player = lost_game(link)
    back = player.engine.session.play.findings.loss.way_back.position
    assert player.view["ending"]["buttons"][0]["action"] == "go-back"
    for position, state in ((back + 1, "lost"), (back, "won")):
        trial = Player(stored=dict(player.stored))
        trial.send("goto", position=position)
        trial.follow_hints()
        assert trial.state == state
    states = player.engine.session.play.history.states
    assert back == 20 or link != "level=hard&deal=10"
    assert states[back].round > 0 or link != "level=normal&deal=37"


@pytest.mark.parametrize("link", NOT_YET_LOST)
def test_a_game_that_an_early_reshuffle_could_still_win_is_not_called_decided(link):
    player = lost_game(link)
    player.follow_hints()
    (line,) = player.view["ending"]["summary"]
    assert "sure win was gone" in line["text"]
    player.press(player.offers["Review"])
    assert player.message.endswith("After it, the sure win was gone.")
    for step in ("next", "try"):
        player.send("review", step=step)
    assert player.message == "The sure win is gone."
