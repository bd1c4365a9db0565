from . import FOUNDATIONS, GameWords, Section

WORDS = GameWords(
    title="Russian Solitaire",
    summary="Build in suit as in Lucie, but a buried card moves with all that lies on it.",
    picture="6S JH 2D | 9H 7S",
    welcome="Tap any face-up card to move it, with its load, onto the next higher of its suit.",
    empty_fan="An empty column takes a King, with whatever lies on it.",
    help=(
        FOUNDATIONS,
        Section(
            "Moving cards",
            (
                "Any face-up card may move, and all the cards on it go along, in order or not. It "
                "goes onto the next higher card of its suit, when that one is in front. An empty "
                "column takes a King with its load.",
                "A face-down card turns up when it is uncovered. A card that has gone home stays "
                "there.",
            ),
            "6S JH 2D | → | 9H 7S",
        ),
    ),
)
