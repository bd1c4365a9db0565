"""Which game is on the table, and the steps from one to the next."""

from collections.abc import Mapping
from functools import reduce

from lucie.core.deal import Deal
from lucie.core.history import History
from lucie.core.tasks import Task
from lucie.core.turns import safe_moves
from lucie.games import declared
from lucie.records import copies
from lucie.records.checks import RecordError
from lucie.records.entries import SEEN, UNDONE, base_36
from lucie.records.profile import Profile, save_key, save_name
from lucie.records.replay import replay
from lucie.records.save import Save

from . import shelf
from .kept import KeptPlay
from .moment import Moment


class Desk:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.moment = Moment()
        self.current: KeptPlay | None = None  # until the start has ended
        self.last_dealt: KeptPlay | None = None  # as against one that was taken up again
        self.had_room_for_fans = False  # when that was dealt

    @property
    def play(self) -> KeptPlay:
        assert self.current, "no game has been opened"
        return self.current

    @property
    def can_undo_deal(self) -> bool:
        return bool(self.profile.save_named(self.play.save.replaced))

    @property
    def can_redo_deal(self) -> bool:
        """Whether Undo has taken back a New or a restart."""
        return bool(self.profile.save_named(self.play.save.sequel))

    def reopen(self, name: str) -> Task[None]:
        """Go on with a kept game as if the page had never been closed."""
        self.current = (yield from self.loaded(name)) or self.current

    def resume(self, name: str) -> Task[bool]:
        if self.current and self.current.name == name:
            return True
        return self._put_on_table((yield from self.loaded(name)), sequel="")

    def lay(self, deal: Deal) -> Task[None]:
        """Begin a new attempt. Undo leads back to the last game of the same kind."""
        replaced = "" if deal.is_training else shelf.latest(self.profile, deal.game)
        self._put_on_table((yield from self._dealt(Save(deal, "", replaced=replaced))))

    def restart(self) -> Task[None]:
        """The attempt goes on, with its clock, unless it has been won."""
        if not (old := self.play).history.turns:
            return
        old.mark(UNDONE)
        save = Save(old.deal, "", replaced=old.name, rival=old.save.rival)
        if not old.entry.win:
            save = save._replace(attempt=old.save.attempt, branch=old.save.branch)
        self._put_on_table((yield from self._dealt(save)))
        self.play.attempt.catch_up(old.day, self.moment)

    def undo_deal(self) -> Task[bool]:
        earlier = yield from self.loaded(self.play.save.replaced)
        has_own_redo = earlier and earlier.history.cursor < len(earlier.history.turns)
        return self._put_on_table(earlier, sequel="" if has_own_redo else self.play.name)

    def redo_deal(self) -> Task[None]:
        self._put_on_table((yield from self.loaded(self.play.save.sequel)))

    def sync(self, stored: Mapping[str, str]) -> Task[None]:
        """Catch up with the storage. If another tab plays this same game, follow it, and keep
        any moves that were on this table and are missing from its copy."""
        profile, name, ours = self.profile, self.play.name, self.play.save
        if save_key(name) not in profile.store.absorb(stored):
            return
        theirs = profile.save_named(name)
        if not theirs and ours.moves and self.play.entry.outcome == SEEN:
            yield from self.reopen(shelf.latest(profile))  # the player has started afresh
        if theirs and not theirs.continues(ours._replace(moves=ours.moves[: ours.cursor])):
            copies.join(profile, name, ours._replace(time=self.play.time).record())
        if (kept := profile.save_named(name)) and not self.play.adopt(kept):
            yield from self.reopen(name)

    def loaded(self, name: str) -> Task[KeptPlay | None]:
        """A kept game, not yet on the table. One that fails its check is set aside."""
        if not (save := self.profile.save_named(name)):
            return None
        try:
            history = yield from replay(save)
        except RecordError as fault:
            self.profile.store.set_aside(save_key(name), fault)
            return None
        return KeptPlay(self.profile, self.moment, name, save, history)

    def _dealt(self, save: Save) -> Task[KeptPlay]:
        """A game at its start, not yet on the table. The time and the luck make its name unique."""
        game = yield from declared(save.deal.game).game_for(save.deal)
        dealt = yield from game.dealing()
        opening = (
            safe_moves(game, dealt) if self.profile.settings.within(save.deal).send_home else ()
        )
        history = History(game, dealt, opening, (reduce(game.apply, opening, dealt),))
        stem = base_36(self.moment.now << 32 ^ self.moment.luck)
        name = self.profile.free_name(save_name(save.deal, stem))
        save = save._replace(attempt=save.attempt or name)
        self.last_dealt = KeptPlay(self.profile, self.moment, name, save, history)
        self.had_room_for_fans = self.moment.has_room_for_fans
        return self.last_dealt

    def _put_on_table(self, play: KeptPlay | None, sequel: str | None = None) -> bool:
        if play and (before := self.current):
            before.store_time()
            if before.save.attempt == play.save.attempt:
                play.time = max(play.time, before.time)
        if play:
            self.current = play
            play.store(sequel)
        return play is not None
