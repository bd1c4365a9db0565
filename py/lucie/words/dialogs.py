"""What the dialogs say."""

from . import Section

CANCEL = "Cancel"
CLOSE = "Close"
DEAL = "Deal"

NEW = "New game"
DAILY = "Today’s deal"
LEAVING = "Leaving the game in progress counts as a loss. Undo brings it back."
LEAVING_OWN = "This leaves the game in progress. Undo brings it back."
LEVEL = "Level"
LEVELS = {
    "easy": "Kind cards, and you may take a card back from a foundation.",
    "normal": "Fair cards. Thought pays.",
    "hard": "Every slip counts.",
}

RESHUFFLE = "Reshuffle now?"
KEEP_PLAYING = "Keep playing"
WHICH_MOVE = "Which move?"

PICK = "Pick a deal"
NUMBER = "Deal number, from 1 to 999,999,999"

LAYOUT = "Enter a layout"
LAYOUT_HOW = (
    "Playing La Belle Lucie with real cards? Type one fan a line, back card first, like KH 2S 10D. "
    "Leave out the cards on the foundations."
)
LAYOUT_FIELD = "The fans"
LAYOUT_RESHUFFLES = "Reshuffles left"
LAY_OUT = "Lay it out"

GAMES = "Choose a game"
GAMES_KEPT = "Each game waits where you left it."
UNFINISHED = "Unfinished games"
NONE_UNFINISHED = "There is no other game in progress."

SETTINGS = "Settings"
SWITCHES = {
    "left_handed": "Left-handed layout",
    "four_colours": "Four-colour suits",
    "high_contrast": "High-contrast table",
    "sounds": "Soft card sounds",
    "timer": "Show the timer",
    "send_home": "Send cards home automatically",
}
COACH = "Coach, in La Belle Lucie"
COACHING = {
    "by_level": ("By level", "Full on Easy, and At reshuffles elsewhere."),
    "full": ("Full", "Counts what is possible, and warns at a move that costs cards."),
    "reshuffles": ("At reshuffles", "Speaks up before an early reshuffle, or when a win is gone."),
    "off": ("Off", "Asks only if you reshuffle while a card can go home."),
}

STATS = "Statistics: {title}"
FIGURE = "Games"
ALL_DEALS = "All deals"
NIL = "–"
FIGURES = {
    "played": "Played",
    "won": "Won",
    "unaided": "Won unaided",
    "streak": "Winning streak",
    "best_streak": "Best winning streak",
    "unaided_streak": "Unaided streak",
    "best_unaided_streak": "Best unaided streak",
    "best_time": "Best time",
}
DAILY_STREAK = "Daily deal streak: {now}. Your best: {best}."
STATS_RULES = (
    "A game counts from its first move. Unaided means a first attempt with no hint, no undo and "
    "no full coach; only those wins set a best time."
)

TRANSFER = "Export or import"
TRANSFER_WHY = (
    "One file holds your games, statistics and settings. Keep it as a backup, or take it to "
    "another device."
)
EXPORT = "Export to a file"
IMPORT = "Import from a file"
IMPORT_TITLE = "Replace everything?"
IMPORT_REPLACES = (
    "This replaces your settings, your statistics ({played} played) and your saved games ({saved})."
)
IMPORT_BRINGS = "The file has its own settings, statistics ({played} played) and games ({saved})."
REPLACE = "Replace"
IMPORTED = "Your games, statistics and settings were imported."

KEYS_TITLE = "Keys"
KEYS = (
    ("Key", "What it does"),
    ("Arrows", "Go from pile to pile"),
    ("Enter or Space", "Play from the pile"),
    ("M", "List all the pile’s moves"),
    ("U or Ctrl+Z", "Undo"),
    ("Y or Ctrl+Y", "Redo"),
    ("H", "Hint"),
    ("R", "Reshuffle"),
    ("N", "New game"),
    ("Escape", "Close a dialog, or put back a dragged card"),
    ("?", "Show this list"),
)

HELP_TITLE = "How to play {title}"
HELP = (
    Section(
        "At the table",
        (
            "Tap a card to play it, or drag it where you want it. Tap a card that cannot move, and "
            "the cards it is waiting for light up. Undo goes back as far as you like.",
            "With a keyboard, the arrows go from pile to pile and Enter plays. Press ? for the "
            "rest.",
        ),
    ),
    Section(
        "Keeping your games",
        (
            "Every move is saved on this device, and nothing is sent anywhere. Safari may erase a "
            "site’s data after a week without a visit. To prevent that, add Lucie to your home "
            "screen from the browser’s share menu. “Export or import” in the menu makes a backup.",
        ),
    ),
)
