"""Counts the frames that are on their way to the page, so that no more queue up behind them."""

MOST_FRAMES = 6
RECEIPT_EVERY = 4
"""A receipt costs three messages: itself, and the kernel's "busy" and "idle"."""


class FrameThrottle:
    """It only advises, and nothing waits for it: a page that has gone silent stalls no game."""

    def __init__(self) -> None:
        self._sent = 0
        self._arrived = 0

    @property
    def full(self) -> bool:
        """Never for a page that has confirmed nothing, since it may be unable to."""
        return self._arrived > 0 and self._sent - self._arrived >= MOST_FRAMES

    def add(self) -> dict[str, int]:
        """Count a frame. Returns the receipt that the page is to send back, if one is due."""
        # What is sent in spite of a full backlog always asks, in case receipts were lost.
        overdue = self.full or not self._arrived
        self._sent += 1
        return {"frame": self._sent} if overdue or self._sent % RECEIPT_EVERY == 0 else {}

    def confirm(self, receipt: dict[str, int]) -> None:
        """It stands for all earlier frames too."""
        self._arrived = max(self._arrived, receipt["frame"])
