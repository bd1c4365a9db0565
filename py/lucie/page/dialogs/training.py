"""The list of lessons and puzzles."""

from lucie.games import first_with
from lucie.page.names import mistake_story
from lucie.page.protocol import Block, Cell, Dialog, Item
from lucie.reading import links
from lucie.session.progress import training
from lucie.session.session import Session
from lucie.words import say

from .ladder import way_in
from .parts import dialog, paragraph


def game_for(session: Session) -> str:
    """Whose lessons and numbered puzzles are offered."""
    return first_with(lambda game: game.training and game.training.lessons, session.play.deal.game)


def lessons_and_puzzles(session: Session) -> Dialog:
    game = game_for(session)
    return dialog(
        say("learn"), [*_lessons(session, game), *_puzzles(session, game), *_mistakes(session)]
    )


def for_today(session: Session) -> list[Item]:
    """Today's puzzle, and the first of the player's own mistakes that are due."""
    deal = training.todays_puzzle(game_for(session), session.moment.today)
    outcome = training.outcome(session.profile, deal)
    items: list[Item] = [
        {
            "label": say("todays-puzzle"),
            "note": say("todays-puzzle.note", grade=deal.grade, outcome=outcome),
            "command": {"do": "train", "link": deal.link},
        }
    ]
    if due := training.due(session.profile, session.moment.today):
        note = say("own-slips.due", count=len(due))
        items.append(
            {
                "label": say("own-slips"),
                "note": note,
                "command": {"do": "train", "link": due[0].link},
            }
        )
    return items


def _lessons(session: Session, game: str) -> list[Block]:
    lessons = [links.lesson(game, n + 1) for n in range(training.offered(game).lessons)]
    undone = [d for d in lessons if training.outcome(session.profile, d) in ("new", "tried")]
    items: list[Item] = [
        {
            "label": say(f"lesson-{deal.number}"),
            "note": say("deal-lesson" if deal in undone else "lesson-is-done", number=deal.number),
            "command": {"do": "train", "link": deal.link},
            "current": deal in undone[:1],
        }
        for deal in lessons
    ]
    return [paragraph(say("lessons-about")), {"kind": "menu", "items": items}]


def _puzzles(session: Session, game: str) -> list[Block]:
    grades = range(1, training.offered(game).grades + 1)
    blocks: list[Block] = [
        {"kind": "heading", "text": say("puzzles")},
        {"kind": "menu", "items": [way_in(session)]},
        paragraph(say("puzzles-about")),
        {"kind": "menu", "items": for_today(session)[:1]},
    ]
    rows: list[list[str | Cell]] = [
        [say("figure", number=number) for number in (grade, *tally[:3])]
        for grade in grades
        if (tally := training.record(session.profile, game, grade)).played
    ]
    head = [say(f"puzzle-figure-{name}") for name in ("grade", "tried", "solved", "clean")]
    return [*blocks, {"kind": "table", "head": head, "rows": rows}] if rows else blocks


def _mistakes(session: Session) -> list[Block]:
    items: list[Item] = [
        {
            "label": mistake_story(kept, session.moment.today),
            "command": {"do": "train", "link": deal.link},
        }
        for deal, kept in training.mistakes(session.profile).items()
    ]
    blocks: list[Block] = [
        {"kind": "heading", "text": say("own-slips")},
        paragraph(say("own-slips.about")),
        {"kind": "menu", "items": items},
    ]
    return blocks if items else []
