"""The statistics."""

from lucie.coach.phrases import title
from lucie.core.deal import ANY
from lucie.core.tasks import Task
from lucie.page.names import of_streak
from lucie.page.protocol import Block, Cell, Dialog, FoldBlock, Item, TableBlock
from lucie.records.older_sums import Progress, Tally, total
from lucie.session import deals
from lucie.session.progress import daily, figures
from lucie.session.progress.figures import Figures
from lucie.session.session import Session
from lucie.words import duration, say

from .parts import dialog, paragraph
from .records import transfer

_CHARTED_GAMES = 50
_CHARTED_MONTHS = 6  # with so many, the chart goes by months
_GAP = "\0"  # stands on either side of a figure's name while the words around it are looked up


def statistics(session: Session, import_fault: str = "") -> Task[Dialog]:
    profile, game = session.profile, session.play.deal.game
    columns: dict[str, Figures] = {}
    months: dict[str, dict[str, Progress]] = {}
    for level, series in figures.series_of(game).items():
        found = yield from figures.figures(profile, series)
        if level != ANY or found.tally.played:
            columns[level], months[level] = found, (yield from figures.by_month(found))
    streak = (yield from daily.calendar(profile, game, session.moment.today)).streak
    head = [say("figures"), *(say(f"short-level-{c}") if c else say("all-deals") for c in columns)]
    blocks: list[Block] = [
        _leading(head, columns),
        *_accuracy_chart([*columns.values()], [*months.values()]),
        *_suggestion(session, [*columns.values()]),
        paragraph(of_streak(streak)),
        _older(head, [*columns.values()], [total(m.values()) for m in months.values()]),
        *transfer(import_fault),
        {"kind": "menu", "items": [{"label": say("afresh"), "command": {"do": "afresh"}}]},
    ]
    return dialog(say("stats", title=title(game)), blocks)


def _leading(head: list[str], columns: dict[str, Figures]) -> TableBlock:
    def row(label: str, form: str) -> list[str | Cell]:
        return [label, *(_cell(form, level, found.tally) for level, found in columns.items())]

    won, played, streak, best, stars = (
        f"{_GAP}{name}{_GAP}" for name in ("won", "played", "streak", "best-streak", "three-stars")
    )
    times = (found.tally.best_time for found in columns.values())
    rows: list[list[str | Cell]] = [
        row(say("figure-won"), say("figure-won.cell", won=won, played=played)),
        row(say("figure-streak"), say("figure-streak.cell", streak=streak, best=best)),
        row(say("figure-three-stars"), stars),
        [
            say("figure-best-time"),
            *(duration(time) if time else say("no-figure") for time in times),
        ],
    ]
    return {"kind": "table", "head": head, "rows": rows}


def _cell(form: str, level: str, tally: Tally) -> Cell:
    parts = form.split(_GAP)
    values = {name: getattr(tally, name.replace("-", "_")) for name in parts[1::2]}
    return {"level": level or "all", "words": parts[::2], "figures": [*values.items()]}


def _older(head: list[str], columns: list[Figures], sums: list[Progress]) -> FoldBlock:
    rows: list[list[str | Cell]] = [
        [say("figure-share"), *(_share(found.tally.won, found.decided) for found in columns)],
        [say("figure-first-try"), *(_share(each.first_try_wins, each.finished) for each in sums)],
    ]
    notes = [paragraph(say("stats-first-try"))]
    if any(each.rounds for each in sums):
        rows.append([say("figure-perfect"), *(_share(s.perfect_rounds, s.rounds) for s in sums)])
        rows.append([say("figure-accuracy"), *(_share(s.harvest, s.par) for s in sums)])
        notes.append(paragraph(say("stats-accuracy")))
    table: TableBlock = {"kind": "table", "head": head, "rows": rows}
    return {"kind": "fold", "label": say("more-figures"), "blocks": [table, *notes]}


def _percent(part: int, whole: int) -> int:
    """Rounded, but never up to a hundred."""
    return min(round(100 * part / whole), 99 + (part >= whole))


def _share(part: int, whole: int) -> str:
    return say("percent", number=_percent(part, whole)) if whole else say("no-figure")


def _suggestion(session: Session, columns: list[Figures]) -> list[Block]:
    game, played = session.play.deal.game, [entry for found in columns for entry in found.entries]
    if not (level := figures.next_level(game, deals.level_for(session.desk, game), played)):
        return []
    item: Item = {
        "label": say("try-level", level=level),
        "note": say("try-level.why"),
        "command": {"do": "new", "level": level},
    }
    return [{"kind": "menu", "items": [item]}]


def _accuracy_chart(columns: list[Figures], months: list[dict[str, Progress]]) -> list[Block]:
    sums = {m: total(c[m] for c in months if m in c) for m in sorted(set().union(*months))}
    points, unit = [point for point in sums.items() if point[1].par], "months"
    if len(points) < _CHARTED_MONTHS:
        tried = (e for found in columns for e in found.entries if any(par for _, par in e.tries))
        latest = sorted(tried, key=lambda entry: entry.begun)[-_CHARTED_GAMES:]
        points, unit = [(figures.date_of(e), figures.progress_of(e)) for e in latest], "games"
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
