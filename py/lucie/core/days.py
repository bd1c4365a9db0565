"""Dates as text, such as 2026-12-25. `datetime` is slow to import."""


def ordinal(day: str) -> int:
    """As `datetime.date.toordinal`."""
    year, month, number = map(int, day.split("-"))
    year, month = divmod(12 * year + month - 3, 12)  # from March, so that leap days come last
    leap_days = year // 4 - year // 100 + year // 400
    return 365 * year + leap_days + (153 * month + 2) // 5 + number - 306


def month_after(month: str, by: int = 1) -> str:
    year, number = divmod(12 * int(month[:4]) + int(month[5:7]) - 1 + by, 12)
    return f"{year:04}-{number + 1:02}"


def days_of(month: str) -> list[str]:
    length = ordinal(f"{month_after(month)}-01") - ordinal(f"{month}-01")
    return [f"{month}-{number:02}" for number in range(1, length + 1)]


def as_number(day: str) -> int:
    return int(day.replace("-", ""))


def of_number(number: int) -> str:
    """The date that a number such as 20261225 spells. Empty if it spells none from 2000 on."""
    month = f"{number // 10_000}-{number // 100 % 100:02}"
    day = f"{month}-{number % 100:02}"
    is_month = number // 10_000_000 == 2 and "01" <= month[5:] <= "12"
    return day if is_month and day in days_of(month) else ""
