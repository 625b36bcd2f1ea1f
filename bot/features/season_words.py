"""Months, time zones and titles, in words."""

from datetime import date

from babel.dates import format_date

from bugbox.language import ngettext, spoken


def month_name(month: date) -> str:
    """The month and its year, in the form used outside a sentence."""
    return format_date(month, "LLLL y", locale=spoken()).capitalize()


def zone_name(key: str) -> str:
    return key.replace("_", " ")


def titles_won(count: int) -> str:
    return ngettext("{count} title", "{count} titles", count).format(count=count) if count else ""
