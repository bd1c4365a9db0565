"""What the page can ask for. A command that may take long returns a task."""

from collections.abc import Callable

from lucie.advice.base import Json
from lucie.core.tasks import Task
from lucie.session import Session

from . import dealing, keeping, playing

Handler = Callable[[Session, Json], Task[object] | None]

# These point at a place on the table, so they mean nothing once the table has changed.
AIMED: dict[str, Handler] = {
    "tap": playing.tap,
    "drop": playing.drop,
    "pile": playing.pile,
    "move": playing.move,
}

HANDLERS: dict[str, Handler] = AIMED | {
    "reshuffle": playing.reshuffle,
    "undo": playing.undo,
    "redo": playing.redo,
    "goto": playing.goto,
    "restart_round": playing.restart_round,
    "hint": playing.hint,
    "start": dealing.start,
    "link": dealing.link,
    "new": dealing.new,
    "restart": dealing.restart,
    "daily": dealing.daily,
    "pick": dealing.pick,
    "layout": dealing.enter_layout,
    "switch": dealing.switch,
    "resume": dealing.resume,
    "show": keeping.show,
    "dismiss": keeping.dismiss,
    "set": keeping.change_setting,
    "tick": keeping.tick,
    "sync": keeping.sync,
    "export": keeping.export,
    "import": keeping.import_file,
}
