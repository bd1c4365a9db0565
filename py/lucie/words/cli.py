"""What the command line prints."""

ABOUT = "La Belle Lucie: deals that can always be won, and an exact solver."
SOLVE = "find the most cards that can come home before a reshuffle, and how"
FILE = "a layout, one fan a line with the back card first; - for standard input"
JSON = "print harvest, exact, left and moves as JSON"
DEAL = "print the first layout of a numbered deal"
NUMBER = "1 to 999999999"
LEVEL = "easy, normal (the default) or hard"

EXACT = "{harvest} can come home, leaving {left}."
UNKNOWN = "At least {harvest} can come home. Whether more can is unknown: the search ran out."
HOME = "{card} home"
BUILD = "{card} on {target}"
