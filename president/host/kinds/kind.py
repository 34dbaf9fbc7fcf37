"""The questions that the host asks of a kind, with the answers that most give."""

from collections.abc import Sequence

from president.bots.bot import Thinking
from president.host.save import Save
from president.protocol.snapshot import Step


class MatchKind:
    """By default one hand, which is recorded, at a table that stays as it is."""

    kept = True  # when it is left unfinished
    recorded = True  # its hands count in the records
    can_be_sent = False  # a finished hand can go to a friend, as a challenge or an answer
    has_aids = True
    changeable = False  # people may come and go, and the rules may change

    def check(self, save: Save) -> None:
        """Refuse a stored save that this kind could not have made."""

    def is_over(self, save: Save) -> bool:
        """Tell whether the table has nothing more to go on to."""
        return save.ended or save.match.turn is None

    def next_deal(self) -> Sequence[str] | None:
        """Give the cards of the next hand, or None to shuffle."""
        return None

    def step(self, save: Save) -> Step | None:  # noqa: ARG002
        """Give the only move that may come next, if there is a script."""
        return None

    def moves_to_keep(self, save: Save) -> str:  # noqa: ARG002
        """Give what the records should have of the cards, beyond the results."""
        return ""

    def after_notice(self, save: Save) -> None:
        """Do whatever follows when a person has seen their exchange."""

    def experts_place(self, save: Save) -> Thinking[int] | None:  # noqa: ARG002
        """Start working out how the expert would have done, if that is to be shown now."""
        return None
