"""How far the showing and reading of codes has come."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Pairing:
    """It lasts for as long as the host's invitation is up, or a guest is on the way in."""

    facing: str | None  # the camera that is wanted
    since: float  # when this step began
    camera: str = "off"
    code: str = ""  # to show
    rows: list[list[bool]] = field(default_factory=list)  # its QR code
    copied: bool = False
    overdue: bool = False  # the step should have been over by now
    last_read: str = ""  # a camera sees the same code many times
    invited_with: str | None = None  # the camera's state when the host's invitation was made

    def show(self, code: str, rows: list[list[bool]]) -> None:
        self.code, self.rows, self.copied = code, rows, False
