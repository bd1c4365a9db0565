"""Questions about a move."""

from lucie.coach.phrases import move_phrase
from lucie.core.moves import Move
from lucie.page.protocol import Button, Dialog, Item
from lucie.session.play import Play
from lucie.words import say

from .parts import dialog, paragraph


def reshuffle(play: Play, question: str) -> Dialog:
    confirm: Button = {
        "label": say("move-reshuffle"),
        "command": {"do": "reshuffle", "at": play.position, "sure": True},
    }
    form = dialog(say("reshuffle-now"), [paragraph(question)], confirm, say("keep-playing"))
    form["cancel_leads"] = True
    return form


def which_move(play: Play, moves: list[Move]) -> Dialog:
    items: list[Item] = [
        {
            "label": move_phrase(play.game, play.state, move),
            "command": {"do": "move", "at": play.position, "move": move.text},
        }
        for move in moves
    ]
    return dialog(
        say("draw-which" if moves[0].is_on_request else "which-move"),
        [{"kind": "menu", "items": items}],
        None,
        say("cancel"),
    )
