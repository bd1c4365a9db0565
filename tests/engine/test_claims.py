"""Every reason that the coach gives, before a referee who knows only the rules."""

import re

import pytest

from lucie.coach import claims
from lucie.core.advice import Claim
from lucie.core.cards import BY_TEXT
from lucie.games import GAMES
from lucie.words import has
from support.guided import TWO_LINES
from support.player import Player
from support.positions import TRAP
from support.referee import BY_ROUNDS, Case, judge, seen_in
from support.refereed import Tally, play_refereed


def taught(link, *cards):
    player = Player(link)
    player.send("set", name="coach", value="full")
    player.tap(*cards)
    return player


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_no_claim_is_false_or_names_an_unseen_card(name):
    straying = 0.3 if name in BY_ROUNDS else 0.1
    tally = sum((play_refereed(name, seed, straying, 130) for seed in range(3)), Tally())
    assert tally["hints"] > 60
    assert tally["with a purpose"] > tally["hints"] * (0.3 if name == "forty-eight" else 0.8)
    assert tally["step-blocked"] or name not in BY_ROUNDS


def test_each_claim_has_a_meaning_a_sentence_and_a_referee():
    for name in (
        names := re.findall(r"(?:^  |, )([a-z]+(?:-[a-z]+)+)(?=,|  )", claims.__doc__, re.M)
    ):
        assert has(name)
        assert hasattr(Case, name.removeprefix("purpose-").replace("-", "_"))
    assert len(names) == 29


def test_the_referee_finds_a_false_claim():
    player = taught(f"layout={TRAP}", "JH")
    play = player.engine.session.play
    seen, (covered, cost) = seen_in(play.history.states), play.remark.claims
    others = covered._replace(card=BY_TEXT["KH"]), cost._replace(number=cost.number + 1)
    follows = Claim("purpose-follows", cost.state, cost.line, BY_TEXT["KD"])
    verdicts = [judge(play.game, claim, seen) for claim in (covered, cost, *others, follows)]
    assert verdicts == [True, True, False, False, False]


def test_a_cost_is_that_moves_own():
    player = taught("level=easy&deal=4", "6D")
    assert player.message.endswith("Your move costs 30 cards this round.")
    player.tap("8D")
    assert player.message.endswith("Your move costs 1 card this round.")


@pytest.mark.parametrize("link", ["game=forty-eight&deal=704", "game=russian&deal=14616"])
def test_a_first_hint_names_no_hidden_card(link):
    player = Player(link)
    for _ in range(2):
        player.send("hint")
        Tally().hear(player)
        assert 0 < len(player.message) <= TWO_LINES


def test_the_waste_of_the_first_pass_counts_as_seen():
    player = Player("game=forty-eight&deal=704", waits=False)
    play = player.engine.session.play
    for _ in range(73):
        assert len(play.history.unseen(play.history.cursor)) == 72 - player.stats["moves"]
        player.hurry("move", move=play.game.moves(play.state)[-1].text)
    assert (player.stats["stock"], play.history.unseen(73)) == (72, set())


def test_why_shows_the_missed_run_which_can_be_followed_and_counts_as_help():
    player = taught(f"layout={TRAP}&reshuffles=0", "TD", "TC", "JH")
    assert [button.get("action") for button in player.offers.values()] == ["go-back", "why"]
    player.press(player.offers["Why?"])
    assert player.message == (
        "Undone: Jack of Hearts onto the Queen of Hearts. The numbered moves bring the 10 of"
        " Hearts home. You made step 2 impossible."
    )
    assert "h" in player.engine.session.play.entry.marks

    def arrows():
        return [(a["kind"], a["number"], a["is_blocked"]) for a in player.view["arrows"]]

    assert arrows() == [
        ("played", 0, False),
        ("better", 1, False),
        ("later", 2, True),
        ("later", 3, False),
    ]
    player.tap("QC")
    assert arrows() == [("better", 2, False), ("later", 3, False)]
    assert player.message == "The numbered moves bring the 10 of Hearts home."
    player.tap("QH", "TH")
    assert arrows() == []


@pytest.mark.parametrize(
    ("link", "taps"),
    [("level=easy&deal=5", "3S 7H 8C"), ("level=easy&deal=4", "6D 8D"), ("game=fan&deal=42", "2C")],
)
def test_a_long_run_still_ends_at_home_with_few_arrows(link, taps):
    player = taught(link, *taps.split())
    player.press(player.offers["Why?"])
    arrows = player.view["arrows"]
    assert (arrows[-1]["to"][:10], len(arrows) < 10) == ("foundation", True)
    assert sum(arrow["is_blocked"] for arrow in arrows) == 1


@pytest.mark.slow
def test_a_draw_is_called_needed_for_a_card_only_if_no_other_would_do():
    tally = Tally()
    for number in range(1, 7):
        player = taught(f"game=three-shuffles&level=normal&deal={number}")
        while player.hinted() and not player.message.startswith("Draw"):
            player.follow_hints(1)
        play, last = player.engine.session.play, player.stats["moves"]
        for position in (last - 2, last - 4):
            player.send("goto", position=position)
            for draw in play.draws()[::3]:
                player.send("move", move=draw.text)
                tally.hear(player)
                player.send("undo")
    assert tally["move-costs"] > tally["draw-was-needed"] > 0


@pytest.mark.parametrize(
    ("link", "taps"),
    [
        ("game=gaps&deal=2053", "TS JC 2D QH TH 6S 3D 4S 3C 5H 3S"),
        ("game=russian&deal=14616", "AD JD AC AH 2C"),
    ],
)
def test_hints_that_once_misled(link, taps):
    player = taught(link, *taps.split())
    player.send("hint")
    Tally().hear(player)
    assert player.marked("hint")
    assert not re.search("King of Hearts|covers it", player.message)


def test_why_is_ignored_where_there_was_no_mistake():
    player = taught(f"layout={TRAP}", "TD")
    player.send("why", position=0)
    assert (player.stats["moves"], "h" in player.engine.session.play.entry.marks) == (1, False)


@pytest.mark.parametrize("setting", ["full", "reshuffles"])
def test_a_mistake_that_ends_the_round_is_not_answered_with_reshuffle(setting):
    player = Player("layout=THQH-KH-JH&reshuffles=1")
    player.send("dismiss")
    player.send("set", name="coach", value=setting)
    player.send("move", move="2>0")
    for _ in range(2):
        assert ("Reshuffle" in player.message, list(player.offers)) == (False, ["Undo", "Why?"])
        assert not player.view["reshuffle"]["lit"]
        player.send("hint")
    assert player.view["reshuffle"]["hint"]
