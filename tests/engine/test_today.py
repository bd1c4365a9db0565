"""Daily deals, the calendar and the streak."""

import datetime
import json
import re

import pytest

from lucie.core import days
from lucie.words import date
from support.player import Player, winning_line

TODAY = "2026-03-14"


def screen(player, **which):
    return player.send("today", **which)["dialog"]["blocks"][0]


def notes(player, **which):
    return [item["note"] for item in screen(player, **which)["deals"]]


def stars(player, **which):
    return {day["date"]: day["stars"] for day in screen(player, **which)["days"] if day["stars"]}


def streak(player):
    said = screen(player)["streak"]
    return "0 days" if "to start" in said else said.partition(": ")[2].partition(".")[0]


def test_dates_agree_with_the_standard_library():
    first = datetime.date(1999, 12, 1)
    dates = [first + datetime.timedelta(number) for number in range(0, 40_000, 7)]
    assert [days.ordinal(f"{day}") for day in dates] == [day.toordinal() for day in dates]
    assert [len(days.days_of(m)) for m in ("2024-02", "2100-02", "2026-12")] == [29, 28, 31]
    assert [days.of_number(n) for n in (20240229, 20260229, 20261301, 20260100, 123)] == [
        "2024-02-29",
        "",
        "",
        "",
        "",
    ]


@pytest.mark.slow
def test_a_win_fills_the_calendar_and_is_shared_without_a_card():
    player = Player()
    assert player.view["is_daily_due"]
    assert notes(player) == ["Not played"] * 3
    player.press(screen(player)["deals"][1])
    shown = next(stat for stat in player.view["stats"] if stat.get("hook") == "deal")
    assert (shown["shown"], shown["value"]) == (date(TODAY), 20260314)
    for command in winning_line("deal=20260314"):
        player.send(**command)
        assert not player.view["is_daily_due"]
    assert player.scores["Day in a row"] == "1"
    shared = player.press(player.offers["Share"])["share"]
    assert shared["link"] == "game=lucie&level=normal&deal=20260314&stars=3&moves=57&seconds=0"
    assert re.fullmatch(rf"Lucie, {date(TODAY)}, Normal ★★★ (\d+)/\1( · (\d+)/\3)+", shared["text"])
    assert (stars(player), notes(player)[1]) == ({TODAY: 3}, "Won ★★★")
    assert f"La Belle Lucie: Normal deal of {date(TODAY)}" in player.items("kept")

    player.send("new")
    player.press(screen(player)["deals"][1])
    player.follow_hints()
    assert stars(player) == {TODAY: 3}, "the best result stands"
    assert Player(stored=player.stored, today="2026-03-15").view["is_daily_due"]


@pytest.mark.parametrize("game", ["lucie", "freecell"])
def test_catching_up_fills_the_calendar_but_not_the_streak(game):
    player = Player(f"game={game}")
    player.press(screen(player, day="2026-02-28")["deals"][0])
    link = player.view["link"]
    assert link == Player(f"game={game}", today="2026-02-28").send("daily")["view"]["link"]
    player.follow_hints(2)
    player = Player(stored=player.stored)
    assert notes(player, day="2026-02-28")[0] == "Under way"
    player.follow_hints()
    assert (stars(player, month="2026-02"), streak(player)) == ({"2026-02-28": 1}, "0 days")
    assert player.view["is_daily_due"]
    player.send("switch", game="gaps")
    assert stars(player, month="2026-02") == {}


@pytest.mark.slow
def test_a_deal_begun_on_its_day_counts_after_midnight():
    player = Player()
    player.send("daily")
    player.follow_hints(1)
    player.today = "2026-03-15"
    player.follow_hints()
    assert (stars(player), streak(player)) == ({TODAY: 1}, "1 day")
    player.send("daily")
    player.follow_hints()
    assert streak(player) == "2 days"
    player.today = TODAY  # flown west
    assert (streak(player), player.send("tick")["view"]["is_daily_due"]) == ("2 days", False)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["lucie", "russian"])
@pytest.mark.parametrize(
    ("won_on", "counts"), [(12, False), (13, True), (14, True), (15, True), (16, False)]
)
def test_a_daily_deal_counts_within_a_day_of_its_date_however_it_was_opened(game, won_on, counts):
    link = Player(f"game={game}").send("daily")["view"]["link"]
    player = Player(link, today=f"2026-03-{min(13, won_on)}")
    player.send(**winning_line(link)[0])
    player.today = f"2026-03-{won_on}"
    player.win(start=1)
    player.today = max(player.today, TODAY)
    assert ("Your best: 1 day" in screen(player)["streak"]) == counts
    assert notes(player, day=TODAY)[0] == ("Not played" if won_on == 12 else "Won ★★★")


def test_a_daily_deal_is_a_repeat_only_of_the_same_dates():
    link = Player("game=fan").send("daily")["view"]["link"]
    player = Player(link, today="2026-01-05")
    player.win()
    player.today = TODAY
    player.send("daily")
    assert player.win() == 3
    player.send("restart")
    assert player.win() == 2


def test_the_day_400_days_back_has_a_game_of_its_own():
    player, earlier = Player("game=fan"), days.after(TODAY, -400)
    player.send("daily")
    link = player.view["link"]
    player.send(**winning_line(link)[0])
    player.send("daily", day=earlier)
    assert (player.view["link"], player.stats["moves"], player.win()) == (link, 0, 3)
    assert (stars(player, month=earlier[:7]), stars(player)) == ({earlier: 3}, {})
    assert (notes(player)[0], streak(player)) == ("Under way", "0 days")
    player.send("daily")
    assert player.stats["moves"] == 1


def test_tomorrow_is_not_offered():
    player = Player()
    assert screen(player, day="2026-03-15", month="2026-04")["days"][-1]["date"] == "2026-03-31"
    assert [day["can_play"] for day in screen(player)["days"]] == [True] * 14 + [False] * 17


@pytest.mark.slow
def test_a_streak_is_shown_with_what_keeps_it_and_what_saves_it():
    stored = {}

    def said(today):
        return screen(Player(stored=stored, today=today))["streak"]

    for today in ("2026-02-26", "2026-02-28", "2026-03-01"):
        player = Player(stored=stored, today=today)
        player.press(screen(player)["deals"][0])
        player.win()
    assert said("2026-03-01") == "Daily deal streak: 2 days. Your best: 2 days."
    assert said("2026-03-02").endswith("2 days. Win one of today’s deals to keep it going.")
    assert said("2026-03-03").endswith("yesterday’s deals today to save your streak of 2 days.")
    assert said("2026-03-04").endswith(
        "0 days. Your best: 2 days. Win one of today’s deals to start a streak."
    )
    player = Player(stored=stored, today="2026-03-03")
    player.press(screen(player, day="2026-03-02")["deals"][0])
    player.win()
    assert player.scores["Days in a row"] == "3 Your best!"


def test_coming_back_resumes_the_daily_at_its_own_level():
    player = Player()
    player.send("daily", level="hard")
    player.follow_hints(2)
    table = player.table
    player.send("new", sure=True, level="easy")
    assert list(player.my_games()) == [f"Hard deal of {date(TODAY)}"]
    assert "dialog" not in player.send("daily")
    assert (player.table, player.view["level"]) == (table, "Hard")


def test_wins_of_the_first_release_appear():
    stats = {
        "version": 1,
        "totals": {},
        "recent": {
            "a": ["lucie/hard", 20260302, "won", True, 5],
            "b": ["gaps", 20260303, "won", False, 5],
        },
        "daily": {"lucie": ["2026-03-01", "2026-03-02"], "gaps": ["2026-03-03"]},
    }
    player = Player(stored={"stats": json.dumps(stats)})
    assert stars(player) == {"2026-03-01": 1, "2026-03-02": 3}
    assert notes(player, day="2026-03-02") == ["Not played", "Not played", "Won ★★★"]
    player.send("switch", game="gaps")
    assert stars(player) == {"2026-03-03": 1}


def test_the_calendar_is_exported():
    player, other = Player(), Player()
    player.send("daily")
    player.follow_hints()
    other.take_in(player.export())
    assert stars(other) == {TODAY: 1}
