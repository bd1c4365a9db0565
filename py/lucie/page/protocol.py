"""Everything that passes between the page and the engine, as JSON.

The page sends one command at a time, with a `Context` among its fields, and gets one `Reply`.
js/protocol.d.ts is generated from this file.
"""

from typing import Literal, NotRequired, TypedDict


class Context(TypedDict):
    """Comes with every command but `think`."""

    now: int  # ms since 1970
    today: str  # the player's own date, as 2026-12-25
    luck: int
    elapsed: int  # ms for which the table was in view since the last command
    room_for_fans: NotRequired[bool]  # real fans would be legible on this screen


class Aimed(TypedDict):
    """A command that means something in one position only. In any other it is ignored."""

    at: str  # the view's `position`


class Tap(Aimed):
    """Play a card to its most useful place, or say why it cannot move."""

    do: Literal["tap"]
    pile: str
    index: int


class Drop(Aimed):
    """A dragged card was let go over a pile, which may refuse it."""

    do: Literal["drop"]
    pile: str
    index: int
    to: str


class PlayPile(Aimed):
    """Play from a pile chosen by key or screen reader, asking when there is a real choice."""

    do: Literal["pile"]
    pile: str
    ask: NotRequired[bool]  # list the moves even if there is only one


class MakeMove(Aimed):
    """Make one of the moves that `pile` listed."""

    do: Literal["move"]
    move: str  # as a save writes it


class Reshuffle(Aimed):
    """Reshuffle, or first ask if more could come home."""

    do: Literal["reshuffle"]
    sure: NotRequired[bool]


class Draw(TypedDict):
    """Begin the draw of a buried card, or cancel it; or list the cards that may be drawn."""

    do: Literal["draw"]
    list: NotRequired[bool]


class GoTo(Aimed):
    """Back to my mistake; with `why`, the moves that it missed are shown there."""

    do: Literal["goto", "why"]
    position: int


class Rewind(TypedDict):
    """One turn back or forward; at either end, to the game before or after."""

    do: Literal["undo", "redo"]
    held: NotRequired[bool]  # a key is repeating, so stay within this game


class Plain(TypedDict):
    """`think` goes on with unfinished work, and `tick` stores the clock. `leave` ends a lesson or a
    puzzle, `share` tells of a result, `light` lights the next set of cards, and `explain` says what
    the count in the bar is. The others do what their buttons say."""

    do: Literal["think", "tick", "hint", "restart", "export", "leave", "share", "light", "explain"]


class Dismiss(TypedDict):
    """Clear the message. The first screen's answers choose the coach as well."""

    do: Literal["dismiss"]
    coach: NotRequired[str]


class About(TypedDict):
    """The page answers this itself, and so it is no `Command`."""

    do: Literal["about"]


class Language(TypedDict):
    code: str
    names: dict[str, str]  # of all that there are, by code, each in itself
    catalogue: dict[str, object] | None  # as tools/catalogue.js compiles it; None for English


class Speak(TypedDict):
    """The page has loaded another language."""

    do: Literal["speak"]
    language: Language


class Start(TypedDict):
    """The first command. Opens the link's game, or the one played last, or a new one."""

    do: Literal["start"]
    stored: dict[str, str]
    link: str
    language: NotRequired[Language]
    name: NotRequired[str]  # the game that this entry of the browser's history last showed


class Link(TypedDict):
    """The address has changed, or the browser has gone back or forward."""

    do: Literal["link"]
    link: str
    name: NotRequired[str]  # as for `start`; it comes before the link


class Resume(TypedDict):
    """Take up a kept game."""

    do: Literal["resume"]
    name: str


class Remove(TypedDict):
    """Remove a kept layout of one's own."""

    do: Literal["remove"]
    name: str
    sure: NotRequired[bool]


class Switch(TypedDict):
    """Go to the latest deal of another game."""

    do: Literal["switch"]
    game: str


class New(TypedDict):
    """Deal a random number, and ask first in mid-game; or open a day's deal.

    In a lesson or a puzzle, a plain `new` goes on to the next.
    """

    do: Literal["new", "daily"]
    sure: NotRequired[bool]
    level: NotRequired[str]
    day: NotRequired[str]  # today, unless it is given


class Train(TypedDict):
    """Open the lesson, puzzle or rung of a link; or else the next rung to try."""

    do: Literal["train"]
    link: NotRequired[str]


class Today(TypedDict):
    """Show a day's deals and a month's calendar: today's, unless others are given."""

    do: Literal["today"]
    day: NotRequired[str]
    month: NotRequired[str]


class Ladder(TypedDict):
    """Show a game's rungs: by default, those of the game on the table, if it has any."""

    do: Literal["ladder"]
    game: NotRequired[str]


ReviewStep = Literal["open", "close", "back", "next", "go", "slip", "best", "play", "try", "return"]


class Review(TypedDict):
    """Go through a finished game. "play" is the page's timer, and "return" ends practice."""

    do: Literal["review"]
    step: ReviewStep
    name: NotRequired[str]  # to open a kept game
    position: NotRequired[int]  # to go to


class Pick(TypedDict):
    """Deal a typed number."""

    do: Literal["pick"]
    number: str
    level: NotRequired[str]


class Layout(TypedDict):
    """Of a typed layout: deal it, keep its text, or go on with it by tapping cards."""

    do: Literal["layout", "draft", "deck"]
    text: str
    reshuffles: str


class Compose(TypedDict):
    """A tap in the deck from which a layout is put together."""

    do: Literal["compose"]
    step: Literal[
        "add",
        "choose",
        "choose place",
        "correct",
        "insert",
        "take back",
        "break",
        "clear",
        "earlier",
        "earlier text",
    ]
    card: NotRequired[int]
    chosen: NotRequired[int]  # an earlier card, which `card` replaces or follows; alone, it goes


DialogName = Literal[
    "new", "pick", "layout", "games", "kept", "learn", "settings", "stats", "help", "keys"
]


class Show(TypedDict):
    """Open a dialog."""

    do: Literal["show"]
    dialog: DialogName


class Set(TypedDict):
    """Change a setting."""

    do: Literal["set"]
    name: str
    value: bool | str


class Sync(TypedDict):
    """Another tab has changed the storage."""

    do: Literal["sync"]
    stored: dict[str, str]


class Import(TypedDict):
    """Check an exported file, and ask whether what is new in it shall be added."""

    do: Literal["import"]
    text: str
    size: int


class AcceptImport(TypedDict):
    """The answer was yes."""

    do: Literal["accept_import"]


class Afresh(TypedDict):
    """Erase all games and results. It asks first, and again after the export that it offers."""

    do: Literal["afresh"]
    step: NotRequired[Literal["export", "erase"]]


class Imported(TypedDict):
    """The storage has taken the whole of an `Addition`."""

    do: Literal["imported"]
    stored: dict[str, str]
    latest: str


Command = (
    Tap
    | Drop
    | PlayPile
    | MakeMove
    | Reshuffle
    | Draw
    | GoTo
    | Rewind
    | Dismiss
    | Plain
    | Start
    | Speak
    | Link
    | Resume
    | Remove
    | Switch
    | New
    | Train
    | Today
    | Ladder
    | Review
    | Pick
    | Layout
    | Compose
    | Show
    | Set
    | Sync
    | Import
    | AcceptImport
    | Imported
    | Afresh
)


class Button(TypedDict):
    label: str
    command: Command | About  # in a dialog, it gets the values of the dialog's fields
    action: NotRequired[str]  # its `data-action`


class Card(TypedDict):
    id: int  # lasts as long as the game; a face-down card has nothing else
    text: NotRequired[str]
    index: NotRequired[str]
    suit: NotRequired[str]
    to: NotRequired[list[str]]  # the piles that it may be dropped on
    tap: NotRequired[str]  # the pile that a tap sends it to
    folds: NotRequired[bool]  # may shrink to a sliver when room is short
    settled: NotRequired[bool]  # it is home, though it lies among the others
    lit: NotRequired[bool]
    why: NotRequired[bool]  # the coach speaks of it
    order: NotRequired[list[int]]  # its places in a chain of moves
    hint: NotRequired[bool]
    chosen: NotRequired[bool]  # a tap on a marked place will move it


class Pile(TypedDict):
    id: str
    kind: str  # "fan" spreads down and "waste" sideways; the others show one card
    label: str
    cards: list[Card]  # back card first
    lifts: int  # how many front cards can be picked up
    awaits: Card | None  # shown while it is empty; with no suit, any suit will do
    dead: NotRequired[bool]  # it is empty, and takes nothing and does nothing
    unused: NotRequired[bool]  # it was dealt no card in this round, and so needs no room
    repeats: NotRequired[bool]  # quick taps on it are meant, and are no double click
    aimed: NotRequired[bool]  # the hint's target, or a place for the chosen card
    hint: NotRequired[bool]


Rows = list[list[int]]  # indices into the view's piles


class Shapes(TypedDict):
    wide: Rows
    narrow: Rows


class Arrangement(Shapes):
    whole: Shapes  # with the fans that this round was not dealt
    depth: float
    flows: bool  # the piles of `wide` may stand, in their order, in rows of any length
    curves: bool  # they may be shown as real fans
    refills: bool  # an emptied fan is a place for a card


class Stat(TypedDict):
    name: str
    label: str
    value: int
    after: str  # words that follow the value
    shown: NotRequired[str]  # in place of the value
    hook: NotRequired[str]  # its `data-stat`, if that is not its name
    command: NotRequired[Command]  # for a tap on it


class Clock(TypedDict):
    time: int
    runs: bool


class ReshuffleButton(TypedDict):
    action: Literal["reshuffle", "draw"]
    label: str
    is_pressed: bool
    lit: bool
    hint: bool


class Message(TypedDict):
    text: str
    buttons: list[Button]
    warns: bool


class RoundScore(TypedDict):
    label: str
    home: int
    possible: int
    text: str  # both of those
    mark: str  # if it had no miss


class Score(TypedDict):
    name: str
    label: str
    text: str
    note: str


class Contest(TypedDict):
    """The player's result beside a friend's."""

    head: list[str]
    rows: list[tuple[str, str, str]]
    better: list[int]  # for each row, the column that is ahead, or 0


class Ending(TypedDict):
    """The scorecard. Its first button is the main one."""

    title: str
    text: str
    stars: Stat | None
    rounds: list[RoundScore]
    scores: list[Score]
    contest: Contest | None
    summary: list[Message]
    buttons: list[Button]


class Chart(TypedDict):
    caption: str
    top: int
    values: list[int | None]


class Reviewing(TypedDict):
    is_practice: bool
    is_playing: bool  # send the step "play" after a moment
    index: int
    length: int
    saying: str  # the chart's value at the index
    chart: Chart | None  # until the game has been gone through
    slips: list[int]
    decider: int | None


class Arrow(TypedDict):
    """A mistake, the better move, or a later one of its run. A reshuffle has no piles."""

    kind: Literal["played", "better", "later"]
    pile: str
    index: int
    to: str
    to_index: int  # -1 for an empty pile
    number: int  # in the run, or 0
    is_blocked: bool  # the mistake made it impossible


class View(TypedDict):
    """All that is needed to draw the table, with no knowledge of the rules."""

    position: str
    game: str  # the name that it is kept under
    title: str
    name: str
    heading: str  # both of those
    link: str
    share: str  # for where there is no address to link to
    state: Literal["playing", "won", "lost", "review"]
    outlook: str  # empty unless analysis has ended with one
    level: str
    level_note: str
    stats: list[Stat]
    clock: Clock
    settings: dict[str, bool]
    looks: dict[str, str]  # the settings that have choices
    language: str  # that the view is in
    chosen_language: str  # in the settings; empty if none is
    actions: dict[str, bool]
    is_training: bool
    is_daily_due: bool
    home_label: str  # for the foundations, on the first screen
    reshuffle: ReshuffleButton | None
    rows: Arrangement
    piles: list[Pile]
    arrows: list[Arrow]
    friend: str  # the result to beat, until the next move
    message: Message
    ending: Ending | None
    review: Reviewing | None


Picture = list[list[Card] | str]  # small fans, and the signs between them


class Item(Button):
    note: NotRequired[str]
    picture: NotRequired[Picture]
    current: NotRequired[bool]
    is_within: NotRequired[bool]  # it belongs under the item before it
    date: NotRequired[str | int]  # 2026-12-25, or ms since 1970
    beside: NotRequired[Button]
    removal: NotRequired[Button]


class Option(TypedDict):
    value: str
    label: str
    note: str
    lang: NotRequired[str]  # of the label, if that is another
    picture: NotRequired[Picture]  # drawn in the look that this option chooses


class DeckCard(Button):
    card: Card
    used: bool
    chosen: bool  # to be corrected


class TextBlock(TypedDict):
    kind: Literal["text", "heading"]
    text: str


class LicenceBlock(TypedDict):
    kind: Literal["licence"]
    name: str
    text: str


class ListBlock(TypedDict):
    kind: Literal["list"]
    items: list[str]


class PictureBlock(TypedDict):
    kind: Literal["picture"]
    picture: Picture


class Cell(TypedDict):
    level: str
    words: list[str]  # before, between and after the figures
    figures: list[tuple[str, int]]  # each with its `data-figure`


class TableBlock(TypedDict):
    kind: Literal["table"]
    head: list[str]
    rows: list[list[str | Cell]]


class FoldBlock(TypedDict):
    kind: Literal["fold"]
    label: str
    blocks: list[TableBlock | TextBlock]


class ChartBlock(Chart):
    kind: Literal["chart"]
    bottom: int
    scale: tuple[str, str]  # the labels of the bottom and the top
    dates: tuple[str, str]  # of the first value and the last
    text: str  # the same in words


class MenuBlock(TypedDict):
    kind: Literal["menu"]
    items: list[Item]
    in_a_row: NotRequired[bool]


class SwitchBlock(TypedDict):
    kind: Literal["switch"]
    name: str
    label: str
    value: bool


class ChoiceBlock(TypedDict):
    kind: Literal["choice"]
    name: str
    label: str
    value: str
    options: list[Option]


class FieldBlock(TypedDict):
    kind: Literal["number", "lines"]
    name: str
    label: str
    value: str
    fault: str
    line: NotRequired[int]  # the one at fault, from 1


class FileBlock(TypedDict):
    kind: Literal["file"]
    label: str
    most: int  # bytes
    fault: str


class Day(Button):
    date: str
    stars: int
    can_play: bool


class TodayBlock(TypedDict):
    """The calendar's buttons leave the dialog open."""

    kind: Literal["today"]
    today: str
    chosen: str  # the day whose deals are offered
    heading: str
    deals: list[Item]
    puzzles: list[Item]
    days: list[Day]  # of one month
    earlier: Button
    later: Button
    has_later: bool
    streak: str
    rescue: list[Item]  # the deal that would save it


class Rung(Button):
    text: str
    stars: int
    is_next: bool


class RungsBlock(TypedDict):
    kind: Literal["rungs"]
    rungs: list[Rung]


class DeckBlock(TypedDict):
    """Cards to tap, under the fan that they go to. Its buttons leave the dialog open."""

    kind: Literal["deck"]
    status: str
    fan: list[Card]
    tools: list[Button]
    suits: list[list[DeckCard]]


Block = (
    TextBlock
    | LicenceBlock
    | ListBlock
    | PictureBlock
    | TableBlock
    | FoldBlock
    | ChartBlock
    | MenuBlock
    | SwitchBlock
    | ChoiceBlock
    | FieldBlock
    | FileBlock
    | DeckBlock
    | TodayBlock
    | RungsBlock
)


class Dialog(TypedDict):
    title: str
    blocks: list[Block]
    confirm: Button | None
    cancel: str
    cancel_leads: NotRequired[bool]  # it is the harmless answer, and so the main button
    sets: NotRequired[bool]  # each field is a setting, sent as soon as it changes
    keeps: NotRequired[Command]  # sent with the fields whenever one changes


class Download(TypedDict):
    name: str
    text: str


class Sharing(TypedDict):
    text: str
    link: str


class Addition(TypedDict):
    """An import. The engine holds none of it, so one that does not fit can be dropped."""

    writes: dict[str, str | None]
    latest: str  # to send back


class Reply(TypedDict, total=False):
    busy: bool  # send `think` until this is false
    working: bool  # a command is unfinished, so the view may be about to change
    view: View
    writes: dict[str, str | None]  # records to store; null removes one
    dialog: Dialog
    notice: str
    fault: str  # that the engine has recovered from: the link, the moves and the traceback
    say: str  # for screen readers
    wiggle: list[int]  # card ids
    event: Literal["deal", "shuffle", "build", "home", "refusal"]  # none for a step through history
    follow: list[int]  # the cards that moved by themselves, in order
    halt: list[list[int]]  # the ids in each pile, before those did
    linked: bool  # the link in the address led to this view
    addition: Addition
    imported: bool
    download: Download
    share: Sharing
