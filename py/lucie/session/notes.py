"""What is said just once: a game's welcome, what the count in the bar is, and two offers."""

from lucie.coach.phrases import about
from lucie.core.advice import Offer, Remark
from lucie.core.deal import LEVELS
from lucie.records.profile import Profile
from lucie.words import say, sentences

from .desk import Desk
from .play import Play

_DUE, _MADE = "due", "made"
_COUNT, _FANS, _SENDING = "the count", "real fans", "sending"


def waiting(desk: Desk) -> Remark | None:
    profile, play = desk.profile, desk.play
    if not (due := _due(desk)):
        return None
    count, got_it = explain_count(play), Offer(say("got-it"), "dismiss")
    if due[0] == _COUNT:
        return Remark(count, (got_it,))
    if due[0] == _SENDING:
        answers = Offer(say("yes"), "send home"), Offer(say("no"), "dismiss")
        return Remark(say("offer-sending"), answers)
    if due[0] == _FANS:
        return Remark(say("room-for-fans"), (Offer(say("settings"), "settings"), got_it))
    welcome = sentences(about(play.deal.game, "welcome"), count * (_COUNT in due))
    if not is_first_screen(profile, play):
        return Remark(welcome, (got_it,))
    answers = Offer(say("teach-me"), "teach"), Offer(say("just-play"), "just play")
    return Remark(sentences(say("promise") * (play.level in LEVELS), welcome), answers)


def explain_count(play: Play) -> str:
    return "" if (count := play.count) is None else say("count-explained", count=count)


def is_first_screen(profile: Profile, play: Play) -> bool:
    is_untouched = not (play.deal.is_training or play.history.turns)
    return is_untouched and not (profile.settings.welcomed or profile.settings.coach)


def put_away(desk: Desk) -> None:
    """The player has answered, or is about to move on without answering."""
    profile, play, due = desk.profile, desk.play, _due(desk)
    if due == [_SENDING]:
        profile.change_settings(offered=_MADE)
    elif due:
        seen = [*profile.settings.welcomed, play.deal.game, *due]
        profile.change_settings(welcomed=[*dict.fromkeys(seen)])


def heed_win(desk: Desk) -> None:
    play = desk.play
    if play.status == "won" and not (play.deal.is_training or desk.profile.settings.offered):
        desk.profile.change_settings(offered=_DUE)


def _due(desk: Desk) -> list[str]:
    """The names of what is said now. All but the count wait for the start of a game."""
    settings, play = desk.profile.settings, desk.play
    if play.deal.is_training:
        return []
    count = [_COUNT] * (_COUNT not in settings.welcomed and play.count is not None)
    if play.history.turns:
        return count * (play.status == "playing")
    if play.deal.game not in settings.welcomed:
        return [play.deal.game, *count]
    if settings.offered == _DUE and not settings.send_home and play.game.homes:
        return [_SENDING]
    has_room = play is desk.last_dealt and desk.had_room_for_fans and play.game.curves
    return count or [_FANS] * (has_room and _FANS not in settings.welcomed)
