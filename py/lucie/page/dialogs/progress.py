"""The statistics, and the history of finished games."""

from lucie.core.deal import ANY
from lucie.core.tasks import Task
from lucie.games import declared
from lucie.games.advice.phrases import title
from lucie.page.names import full_name, replay_button
from lucie.page.protocol import Block, Dialog, Item
from lucie.records.months import Progress
from lucie.records.profile import Profile
from lucie.records.save import Save
from lucie.records.stats import Tally, board
from lucie.session import past
from lucie.session.session import Session
from lucie.words import duration, say

from .parts import dialog, paragraph

_CHARTED_GAMES = 50
_CHARTED_MONTHS = 6  # with so many, the chart goes by months


def statistics(session: Session) -> Task[Dialog]:
    profile, game = session.profile, session.play.deal.game
    finished = yield from past.games(profile)
    dealer = declared(game).dealer
    tallies = {
        level: profile.stats.tally(board(game, level))
        for level in (dealer.levels if dealer.level_decides_cards else [""])
    }
    levels = [level for level, tally in tallies.items() if level != ANY or tally.played]
    boards = [board(game, level) for level in levels]
    sums = [past.total(past.by_month(profile, finished, [name]).values()) for name in boards]
    has_rounds = bool(declared(game).coach)
    columns = [
        _figures(tallies[level], progress, has_rounds=has_rounds)
        for level, progress in zip(levels, sums, strict=True)
    ]
    head = [say(f"short-level-{level}") if level else say("all-deals") for level in levels]
    rows = [[say(f"figure-{name}"), *(column[name] for column in columns)] for name in columns[0]]
    now, best = profile.stats.daily_streaks(game, session.moment.today)
    blocks: list[Block] = [
        *_suggestion(session, finished),
        *_accuracy_chart(profile, finished, boards),
        {"kind": "table", "head": [say("figures"), *head], "rows": rows},
        paragraph(say("daily-streak", now=now, best=best)),
        paragraph(say("stats-rules")),
        *[paragraph(say("stats-accuracy"))] * has_rounds,
    ]
    return dialog(say("stats", title=title(game)), blocks)


def history(session: Session) -> Task[Dialog]:
    finished = (yield from past.games(session.profile))[: past.LISTED]
    items: list[Item] = [
        {
            "label": full_name(game.deal, game.day),
            "command": {"do": "review", "step": "open", "attempt": game.attempt},
            "note": say("past-won", stars=say("stars", count=game.stars))
            if game.stars
            else say("past-lost"),
            "date": game.ended,
            "beside": replay_button(game),
        }
        for game in finished
    ]
    blocks: list[Block] = [paragraph(say("history-how")), {"kind": "menu", "items": items}]
    return dialog(say("history"), blocks if items else [paragraph(say("history-empty"))])


def _figures(tally: Tally, progress: Progress, *, has_rounds: bool) -> dict[str, str]:
    figures = {
        "share": _share(tally.won, tally.played),
        "first_try": _share(progress.first_try_wins, progress.finished),
    }
    if has_rounds:
        figures["perfect"] = _share(progress.perfect_rounds, progress.rounds)
        figures["accuracy"] = _share(progress.harvest, progress.par)
    counts = {name: say("figure", number=value) for name, value in tally._asdict().items()}
    best_time = duration(tally.best_time) if tally.best_time else say("no-figure")
    return figures | counts | {"best_time": best_time}


def _percent(part: int, whole: int) -> int:
    """Rounded, but never up to a hundred."""
    return min(round(100 * part / whole), 99 + (part >= whole))


def _share(part: int, whole: int) -> str:
    return say("percent", number=_percent(part, whole)) if whole else say("no-figure")


def _suggestion(session: Session, finished: list[Save]) -> list[Block]:
    game = session.play.deal.game
    if not (level := past.next_level(finished, game, session.level_for(game))):
        return []
    item: Item = {
        "label": say("try-level", level=level),
        "note": say("try-level.why"),
        "command": {"do": "new", "level": level},
    }
    return [{"kind": "menu", "items": [item]}]


def _accuracy_chart(profile: Profile, finished: list[Save], boards: list[str]) -> list[Block]:
    months = past.by_month(profile, finished, boards)
    points, unit = [(month, sums) for month, sums in months.items() if sums.par], "months"
    if len(points) < _CHARTED_MONTHS:
        games = (game for game in finished if board(game.deal.game, game.deal.level) in boards)
        dated = [(game.ended, past.progress_of(game)) for game in games]
        points, unit = [point for point in dated if point[1].par][:_CHARTED_GAMES][::-1], "games"
    if not points:
        return []
    values = [_percent(sums.harvest, sums.par) for _, sums in points]
    bottom = min(50, min(values) // 10 * 10)
    return [
        {
            "kind": "chart",
            "caption": say("accuracy-chart", unit=unit),
            "top": 100,
            "bottom": bottom,
            "values": [*values],
            "scale": (say("percent", number=bottom), say("percent", number=100)),
            "dates": (points[0][0], points[-1][0]),
            "text": say("accuracy-chart.text", first=values[0], last=values[-1], least=min(values)),
        }
    ]
