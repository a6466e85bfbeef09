"""What a teacher can set. A change takes effect with the next round."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.store.aids import Aids, Explorer
from cosmopolis_app.tournament.seating import MOST_ROUNDS

_USUAL_GAMES = list(GAMES)[:1]


def _known(game: str) -> str:
    if game not in GAMES:
        raise ValueError("no such game")
    return game


class Settings(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)

    games: list[Annotated[str, AfterValidator(_known)]] = Field(
        default=_USUAL_GAMES, min_length=1, max_length=len(GAMES)
    )
    rounds: int = Field(default=4, ge=1, le=MOST_ROUNDS)
    minutes: int | None = Field(default=None, ge=0, le=30)  # None: as usual for the game. 0: no round clock
    turn_seconds: int = Field(default=30, ge=15, le=120)
    arrange_seconds: int = Field(default=20, ge=10, le=120)
    auto_next: bool = False
    last_by_standing: bool = False
    typed_names: bool = False
    show_all: bool = False
    beginner: bool = True
    explorer: Explorer = Field(default=Explorer.SCORED, strict=False)
    hints: bool = False
    harder: bool = False
    reactions: bool = False

    @property
    def aids(self) -> Aids:
        return Aids(self.beginner, self.explorer, self.hints, self.harder)

    def game_in(self, round: int, deck: str) -> str:
        """The deck can change between rounds, and a game that doesn't suit it must not hold a class up."""
        games = [game for game in self.games if GAMES[game].suits(deck)] or _USUAL_GAMES
        return games[(round - 1) % len(games)]

    def seconds_in(self, round: int, deck: str) -> int | None:
        usual = GAMES[self.game_in(round, deck)].usual_minutes
        return 60 * (usual if self.minutes is None else self.minutes) or None
