"""The game on the table, what is being said about it, and its place in the player's records."""

from lucie.advice.base import Advisor, Json, Remark
from lucie.advice.coach import Coach
from lucie.core.deal import Deal
from lucie.core.tasks import Task
from lucie.core.turns import safe_moves
from lucie.saved.profile import PLAY, Profile
from lucie.saved.records import RecordError
from lucie.saved.save import Save
from lucie.saved.stats import Result, board

from . import games
from .play import Play, replay
from .saved import settings


class Session:
    play: Play  # these two are set by the first `put_on_table`
    advisor: Advisor

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.has_game = False
        self.remark = Remark()
        self.thought: Task[None] | None = None  # analysis that goes on while the player is free
        self.is_stale = False  # the page's view is out of date
        self.once: Json = {}  # for the next reply alone: a dialog, an announcement, an effect
        self.offered: Profile | None = None  # an import that awaits its confirmation
        self.now, self.today, self.luck = 0, "", 0  # from the page, with each command

    @property
    def level(self) -> str:
        """The level for the next deal: that of the one on the table, or else the last choice."""
        deal = self.play.game.deal if self.has_game else None
        return deal.level if deal and deal.level and deal.number else self.profile.settings["level"]

    @property
    def coaching(self) -> str:
        deal = self.play.game.deal
        return settings.coaching(self.profile.settings, deal.level) if deal.level else "off"

    @property
    def can_redo_deal(self) -> bool:
        """Whether Undo has just taken back a New or a Restart."""
        info = self.play.info
        return info.sequel in self.profile.saves and self.play.cursor == info.left_at

    def say(self, remark: Remark) -> None:
        self.remark = remark
        self.is_stale = True

    def end_welcome(self) -> None:
        game, welcomed = self.play.game.deal.game, self.profile.settings["welcomed"]
        if game not in welcomed:
            self.profile.change_settings({"welcomed": [*welcomed, game]})

    def moved(self, announcement: str = "", *, save: bool = True) -> None:
        """Follow up any change of position."""
        self.once["say"] = announcement
        self.say(Remark())
        self.thought = self.study()
        if save:
            self.save()

    def study(self) -> Task[None]:
        status = self.play.status
        remark = yield from self.advisor.study(self.coaching)
        self.is_stale = True
        if remark and (remark.warns or not self.remark.text):
            self.say(remark)
        if self.play.status != status:
            self.save(touch=False)
        self.enter_result()

    def save(self, *, touch: bool = True) -> None:
        """Store the game and its result. The game touched last is the one that a visit resumes."""
        if touch:
            latest = max((kept.touched for kept in self.profile.saves.values()), default=0)
            self.play.note(touched=max(self.now, latest + 1))
        self.profile.keep(self.play.name, self.play.save())
        self.enter_news()

    def save_time(self) -> None:
        """Store the clock, which runs between moves too."""
        kept = self.profile.saves.get(self.play.name)
        if kept and kept.time < self.play.info.time:
            self.profile.keep(self.play.name, kept._replace(time=self.play.info.time))

    def enter_news(self) -> None:
        """Count a first move or a win at once. Whether a game is lost must wait for `study`."""
        if self.play.status == "won" or self.play.info.attempt not in self.profile.stats.recent:
            self.enter_result()

    def enter_result(self, *, given_up: bool = False) -> None:
        play, info, stats = self.play, self.play.info, self.profile.stats
        if info.deal.layout or not (play.turns or info.attempt in stats.recent):
            return
        won = play.status == "won"
        outcome = "won" if won else "lost" if given_up or play.status == "lost" else "open"
        name = board(info.deal.game, info.deal.level)
        result = Result(name, info.deal.number, outcome, won and not info.aided, info.time * won)
        changed = stats.enter(info.attempt, result)
        if won and info.daily:
            changed |= stats.enter_daily(info.deal.game, info.daily)
        if changed:
            self.profile.save_stats()

    def deal(self, deal: Deal, **details: object) -> Task[Play]:
        """A fresh game, not yet on the table."""
        game = games.rules(deal)
        yield from game.prepare(None)
        name = f"{self.now:x}-{self.luck:x}"
        while name in self.profile.saves:
            name += "+"
        play = Play(name, game, Save(deal, name, aided=self.profile.stats.has_tried(deal)))
        play.note(**details)
        if self.profile.settings["send_home"]:
            play.open_with(safe_moves(game, play.state))
        return play

    def load(self, name: str) -> Task[Play | None]:
        """A saved game, not yet on the table. One that fails its check is set aside."""
        if name not in self.profile.saves:
            return None
        try:
            return (yield from replay(name, self.profile.saves[name]))
        except RecordError as fault:
            self.profile.set_aside(PLAY + name, fault)
            self.is_stale = True
            return None

    def put_on_table(self, play: Play, announcement: str = "", *, save: bool = True) -> None:
        self.play, self.has_game = play, True
        if play.game.deal.game == games.DEFAULT:
            self.advisor = Coach(play)
        else:
            from lucie.advice.guide import Guide

            self.advisor = Guide(play)
        self.moved(announcement, save=save)
