"""The one error that users see."""


class Refusal(Exception):
    """Something that may not be done. `language.refusals` has a sentence for each reason."""

    def __init__(self, reason: str, **details: "int | str | Refusal") -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
