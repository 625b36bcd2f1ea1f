"""The computer player. It plays through the rules, and knows no more than a person at the table."""

from bugbox.games.bugball.computer.advice import Level, advise

__all__ = ["Level", "advise"]
