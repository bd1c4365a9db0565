from lucie.games.declaration import AIM, Declaration, Section

from .rules import Rules

GAME = Declaration(
    Rules,
    picture="6S JH 2D | 9H 7S",
    help=(AIM, Section("russian-help-moving", "6S JH 2D | → | 9H 7S")),
)
