from lucie.games.declaration import AIM, Declaration, Section

from .rules import Rules

GAME = Declaration(
    Rules,
    picture="KS 4D 9C | KH 7S 6D",
    help=(AIM, Section("bakers-dozen-help-moving", "KD AC 6S | → | 9H 7D")),
)
