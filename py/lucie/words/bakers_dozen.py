from . import FOUNDATIONS, GameWords, Section

WORDS = GameWords(
    title="Baker’s Dozen",
    summary="Like Lucie, but you build in any suit, and there is no reshuffle.",
    picture="KS 4D 9C | KH 7S 6D",
    welcome="Tap a front card to send it home, Ace first, or onto any card one rank higher.",
    help=(
        FOUNDATIONS,
        Section(
            "Moving cards",
            (
                "The thirteen columns lie face up, with their Kings dealt to the back. A front "
                "card moves alone, onto a card one rank higher in any suit. A foundation’s top "
                "card may come back in the same way.",
                "An emptied column stays empty, so think twice before you take its last card.",
            ),
            "KD AC 6S | → | 9H 7D",
        ),
    ),
)
