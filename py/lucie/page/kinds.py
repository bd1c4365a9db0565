"""How the page shows each kind of deal: its figures and level in the bar, and its end."""

from lucie.coach.phrases import about, title
from lucie.core.advice import Remark
from lucie.core.deal import ANY, LESSON, MISTAKE, NUMBERED, OWN, PUZZLE, RUNG, Deal
from lucie.session.kept import KeptPlay
from lucie.session.play import Play
from lucie.session.progress import training
from lucie.session.session import Session
from lucie.words import date, say

from . import scorecard
from .names import button, deal_name, stat
from .protocol import Button, Ending, Stat


class _Numbered:
    def figures(self, deal: Deal, day: str) -> list[Stat]:
        if day:
            return [
                stat("date", deal.number, say("stat-daily")) | {"shown": date(day), "hook": "deal"}
            ]
        return [stat("deal", deal.number)]

    def level(self, play: Play) -> tuple[str, str]:
        """What the bar calls the level, and the word under it."""
        if not play.level:
            return "", ""
        return say(f"short-level-{play.level}"), say("no-promise" if play.level == ANY else "level")

    def has_reshuffles(self, play: Play) -> bool:
        return bool(play.game.reshuffles)

    def shared(self, play: KeptPlay) -> str:
        """Of a win. It gives no card away."""
        if not play.day:
            return say("shared-puzzle", **_signed(play), deal=deal_name(play.deal))
        rounds = play.findings.reading.rounds()
        return say(
            "shared-result",
            **_signed(play),
            date=date(play.day),
            level=say(f"level-{play.level}") if play.level else "",
            rounds=" · ".join(f"{r.harvest}/{r.par}" for r in rounds if r.par is not None),
        ).strip()

    def ending(self, session: Session) -> Ending:
        play = session.play
        review: Button = {"label": say("review"), "command": {"do": "review", "step": "open"}}
        review["action"] = "review"
        new: Button = {"label": say("new-game"), "command": {"do": "new"}}
        if not (loss := play.findings.loss):
            return scorecard.of_win(
                play, [new, *self._sharing(play), review, _start_again(), _ladder()]
            )
        undo: Button = {"label": say("undo"), "command": {"do": "undo"}}
        back = button(loss.way_back, play.position) if loss.way_back else undo
        return scorecard.of_loss(play, loss, [back, review, new])

    def _sharing(self, play: KeptPlay) -> list[Button]:
        share: Button = {
            "label": say("share-result"),
            "command": {"do": "share"},
            "action": "share",
        }
        return [share] if play.entry.stars else []


class _Own(_Numbered):
    def shared(self, play: KeptPlay) -> str:
        return say("shared-layout", **_signed(play))

    def figures(self, deal: Deal, day: str) -> list[Stat]:
        return []

    def level(self, play: Play) -> tuple[str, str]:
        return say("short-level-own"), say("level")

    def has_reshuffles(self, play: Play) -> bool:
        """It may have none to use, and still shows the button and the count."""
        return bool(type(play.game).reshuffles)


class _Lesson(_Numbered):
    def figures(self, deal: Deal, day: str) -> list[Stat]:
        named = {deal.kind.name: deal.number, "grade": deal.grade}
        return [stat(name, value) for name, value in named.items() if value]

    def ending(self, session: Session) -> Ending:
        following = training.following(session.profile, session.play.deal, session.moment)
        onward: Button = {"label": say(f"next-{following.kind.name}"), "command": {"do": "new"}}
        leave: Button = {"label": say("back-to-game"), "command": {"do": "leave"}}
        ending = self._result(session)
        return ending | {"buttons": [onward, *ending["buttons"], leave]}

    def _result(self, session: Session) -> Ending:
        done = scorecard.card(session.play, say("lesson-done"), session.play.findings.closing)
        return done | {"buttons": self._sharing(session.play)}


class _Mistake(_Lesson):
    def _result(self, session: Session) -> Ending:
        play, verdict = session.play, self._verdict(session)
        solved = scorecard.card(play, say("solved"), verdict, Remark(play.findings.closing))
        return solved | {"buttons": [_start_again(), *self._sharing(play)]}

    def _verdict(self, session: Session) -> str:
        is_mended = training.is_mended(session.profile, session.play.deal)
        return say("slip-is-mended" if is_mended else "slip-comes-back")


class _Puzzle(_Mistake):
    def _result(self, session: Session) -> Ending:
        return super()._result(session) | {"stars": scorecard.stars(session.play)}

    def _verdict(self, session: Session) -> str:
        deal, is_clean = session.play.deal, session.play.entry.stars == 3
        return say("puzzle-clean" if is_clean else "puzzle-solved", deal=deal_name(deal))


class _Rung(_Puzzle):
    def _result(self, session: Session) -> Ending:
        buttons = [_ladder(), *self._sharing(session.play)]
        return super()._result(session) | {"buttons": buttons}

    def _verdict(self, session: Session) -> str:
        deal, is_clean = session.play.deal, session.play.entry.stars == 3
        return say("puzzle-clean" if is_clean else "rung-solved", deal=deal_name(deal))


SHOWN = {
    NUMBERED: _Numbered(),
    OWN: _Own(),
    LESSON: _Lesson(),
    MISTAKE: _Mistake(),
    PUZZLE: _Puzzle(),
    RUNG: _Rung(),
}


def _signed(play: KeptPlay) -> dict[str, str]:
    name = about(play.deal.game, "shared", title=title(play.deal.game))
    return {"name": name, "stars": say("stars", count=play.entry.stars)}


def _ladder() -> Button:
    return {"label": say("ladder"), "command": {"do": "ladder"}, "action": "ladder"}


def _start_again() -> Button:
    return {"label": say("start-again"), "command": {"do": "restart"}}
