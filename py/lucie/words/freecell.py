from . import FOUNDATIONS, GameWords, Section

WORDS = GameWords(
    title="FreeCell",
    summary="Build in alternate colours, with four cells to park cards in instead of reshuffles.",
    picture="9S 8H 7C | QD JC",
    welcome="Tap a card to send it home, onto a card one higher of the other colour, or to a cell.",
    empty_fan="An empty column takes any card.",
    help=(
        FOUNDATIONS,
        Section(
            "Moving cards",
            (
                "A front card goes onto one of the other colour and one rank higher. Each of the "
                "four cells holds any one card, and an empty column takes any card. A "
                "foundation’s top card may come back.",
                "A run moves at once if there is room to do it card by card: one card more than "
                "the free cells, doubled for each empty column other than the one it goes to.",
                "Deal numbers are the same as in Microsoft’s FreeCell.",
            ),
            "KD 8H 7C | → | 2D 9S",
        ),
    ),
)
