"""What is said just once: each game's welcome, and the offer of automatic sending."""

from lucie.coach.phrases import about
from lucie.core.advice import Offer, Remark
from lucie.core.deal import LEVELS
from lucie.records.profile import Profile
from lucie.words import say, sentences

from .play import Play

_DUE, _MADE = "due", "made"


def waiting(profile: Profile, play: Play) -> Remark | None:
    """At the start of a game, if there is one."""
    settings, game = profile.settings, play.deal.game
    if play.deal.is_training or play.history.turns:
        return None
    if is_first_screen(profile, play):
        promise = say("promise") if play.level in LEVELS else ""
        answers = Offer(say("teach-me"), "teach"), Offer(say("just-play"), "just play")
        return Remark(sentences(promise, about(game, "welcome")), answers)
    if game not in settings.welcomed:
        return Remark(about(game, "welcome"), (Offer(say("got-it"), "dismiss"),))
    if settings.offered == _DUE and not settings.send_home and play.game.homes:
        answers = Offer(say("yes"), "send home"), Offer(say("no"), "dismiss")
        return Remark(say("offer-sending"), answers)
    return None


def is_first_screen(profile: Profile, play: Play) -> bool:
    is_untouched = not (play.deal.is_training or play.history.turns)
    return is_untouched and not (profile.settings.welcomed or profile.settings.coach)


def put_away(profile: Profile, play: Play) -> None:
    """The player has answered, or has moved on without answering."""
    settings, game = profile.settings, play.deal.game
    if play.deal.is_training:
        return
    if game not in settings.welcomed:
        profile.change_settings(welcomed=[*settings.welcomed, game])
    elif settings.offered == _DUE and play.history.cursor <= 1 and play.game.homes:
        profile.change_settings(offered=_MADE)
    if play.status == "won" and not settings.offered:
        profile.change_settings(offered=_DUE)
