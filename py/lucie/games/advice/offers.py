"""The buttons that every coach offers."""

from lucie.core.advice import Offer
from lucie.core.history import History
from lucie.words import say


def go_back(position: int) -> Offer:
    return Offer(say("go-back"), "go back", position)


def play_on() -> Offer:
    return Offer(say("play-on"), "dismiss")


def retry_round(history: History, round_: int) -> Offer:
    return Offer(say("retry-round"), "retry", history.round_start(round_))
