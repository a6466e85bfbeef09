"""A class's pages, and the teacher's buttons."""

from typing import Any

from bench.clients import Screen, until
from bench.stage import Class
from cosmopolis_app.web.console.state import TeacherState


class Console(Screen):
    def __init__(self, of: Class) -> None:
        super().__init__(f"/host/{of.code}", of.teacher)

    @property
    def lesson(self) -> dict[str, Any]:
        return self.fields.get("lesson", {})

    @property
    def stage(self) -> str:
        return self.lesson.get("stage", "")

    async def press(self, button: str, **payload: Any) -> None:
        await self.send(f"{TeacherState.get_full_name()}.{button}", **payload)

    async def move_on(self, button: str, **payload: Any) -> None:
        """Presses a button that leads to another stage, and waits to be there."""
        moment = self.fields["desk"]["moment"]
        await self.press(button, moment=moment, **payload)
        await until(lambda: self.stage and self.fields["desk"]["moment"] != moment)

    async def pause(self, paused: bool) -> None:
        await self.press("pause", paused=paused)
        await until(lambda: self.stage and self.lesson["paused"] == paused)

    async def clear_podium(self) -> None:
        if self.stage == "podium":
            await self.move_on("new_tournament")


def projector(of: Class) -> Screen:
    (screen := Screen(f"/show/{of.projector}", of.teacher)).place = of.code
    return screen


def pupil_screens(of: Class) -> dict[str, Screen]:
    return {pupil: Screen(f"/c/{of.code}", cookie) for pupil, cookie in of.cookies.items()}
