from . import FOUNDATIONS, GameWords, Section

WORDS = GameWords(
    title="Forty & Eight",
    summary="Build in suit as in Lucie, but with two decks, a stock, and gaps that take any card.",
    picture="8C 8C 7C | 5H QD JD",
    welcome="Build down in suit and send cards home, Ace first. Tap the stock for a new card.",
    empty_fan="An empty column takes any card.",
    help=(
        FOUNDATIONS,
        Section(
            "Moving cards",
            (
                "There are two decks, and so eight foundations. A front card goes onto the next "
                "higher card of its suit, or into an empty column. A foundation’s top card may "
                "come back. A run moves at once if the empty columns would let it move card by "
                "card.",
            ),
            "KD AC 6S | → | 9H 7S",
        ),
        Section(
            "The stock",
            (
                "Tap the stock to turn one card onto the waste, whose top card may be played. When "
                "the stock runs out, tap its place to turn the waste over for a second and last "
                "pass, in the same order.",
            ),
        ),
    ),
)
