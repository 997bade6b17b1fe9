"""Who will make each owed post: the reply to the command that caused it, or the courier."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from bot.host.caller import Caller
from bot.store import outbox
from bot.store.outbox import Notice, Subject
from bot.store.session import Writing


class Mailbag:
    """The outbox holds what is owed; this keeps two hands from posting the same thing."""

    def __init__(self) -> None:
        self.call_courier: Callable[[Subject], None] = lambda subject: None
        self._in_hand: Counter[Subject] = Counter()
        self._put_off: set[Subject] = set()

    async def owe(
        self,
        db: Writing,
        subject: Subject,
        caller: Caller | None,
        notice: Notice = Notice.NEWS,
        since: int = 0,
    ) -> int:
        """Owe a post once this transaction commits. With no caller, the courier makes it."""
        db.on_commit.append(partial(self._hand_out, subject, caller))
        return await outbox.add(db, subject, notice, since)

    def is_in_hand(self, subject: Subject) -> bool:
        """Whether some command's reply is about to post."""
        return subject in self._in_hand

    def is_free(self, subject: Subject) -> bool:
        """Whether the courier may post now. If not, it is called again when it may."""
        if subject in self._in_hand:
            self._put_off.add(subject)
        return subject not in self._in_hand

    def release(self, caller: Caller, posted: Subject | None) -> None:
        """End a command, leaving to the courier whatever its reply did not post."""
        for subject in caller.owes:
            self._in_hand[subject] -= 1
            if not self._in_hand[subject]:
                del self._in_hand[subject]
            if subject != posted or subject in self._put_off:
                self._put_off.discard(subject)
                self.call_courier(subject)
        caller.owes.clear()

    def _hand_out(self, subject: Subject, caller: Caller | None) -> None:
        if caller is None:
            self.call_courier(subject)
        elif subject not in caller.owes:
            caller.owes.add(subject)
            self._in_hand[subject] += 1
