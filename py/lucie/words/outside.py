"""Arguments that hold no words of ours."""


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def quoted(text: str) -> str:
    """Text from outside, cut short and kept to one line. The message adds the quotation marks."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return shown + "…" * (len(text) > 40)


def date(day: str, style: str = "day") -> str:
    """A mark that the page replaces, in the player's own way of writing dates: js/dates.js."""
    return f"\ue000{style} {day}\ue001"
