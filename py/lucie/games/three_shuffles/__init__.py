"""Three Shuffles and a Draw: La Belle Lucie with the merci."""

from lucie.games.declaration import Section
from lucie.games.lucie import LEARNING, RULES, TIPS, relative

from .reasons import cause
from .rules import Rules
from .variant import VARIANT

_DRAW = Section("three-shuffles-help-draw", "3H KH 8S | → | KH 8S 3H")
_TIPS = TIPS._replace(message="three-shuffles-help-tips")
_HELP = *RULES[:2], _DRAW, *LEARNING, _TIPS, Section("three-shuffles-help-history")
GAME = relative(Rules, VARIANT, "3H KH 8S | 9C 5D AH", *_HELP)._replace(cause=cause)
