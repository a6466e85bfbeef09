"""Assignments, attempts and answers take the place of checks, papers, homework, efforts and races."""

import re
from collections import Counter
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

Row = dict[str, Any]
_OLD = ("papers", "checks", "efforts", "homework", "race_places", "race_results")
_S, _I, _D, _B, _J = sa.String, sa.Integer, sa.Double, sa.Boolean, sa.JSON(none_as_null=True)
_REQUIRED = {  # each with its type and its usual value
    "assignments": {"id": (_S, ""), "kind": (_S, ""), "name": (_S, ""), "title": (_S, ""), "number": (_I, 0)}
    | {"deck": (_S, ""), "cities": (_J, []), "amount": (_I, 0), "created_at": (_D, 0)},
    "handouts": dict.fromkeys(("excused", "opened", "absent"), (_B, False))
    | {"tallies": (_J, {}), "progress": (_D, 0)},
    "attempts": {"id": (_S, ""), "go": (_I, 1), "sat": (_S, ""), "deck": (_S, ""), "policy": (_J, {})}
    | dict.fromkeys(("started_at", "used"), (_D, 0))
    | dict.fromkeys(("answered", "score", "counted"), (_I, 0)),
    "answers": {"number": (_I, 0), "kind": (_S, ""), "city": (_S, ""), "response": (_J, {})}
    | {"right": (_B, False), "at": (_D, 0), "seconds": (_D, 0)},
}
_OPTIONAL = {
    "assignments": {"held_at": _D, "goal": _S, "day": _S, "zone": _S, "deadline": _D, "after": _I}
    | {"asked": _J, "seconds": _I, "sitting_from": _D, "released": _B},
    "handouts": {"typed": _D, "worked_at": _D},
    "attempts": {"class_id": _S, "since": _D, "ended_at": _D, "place": _I},
    "answers": {},
}
_RESERVED = ["Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Section"]
_RESERVED += ["Integration ID", "Root Account", "ID number", "Name", "Last downloaded from this course"]


def _table(name: str) -> sa.Table:
    return sa.Table(name, sa.MetaData(), autoload_with=op.get_bind())


def _create(name: str, parts: dict[str, str], key: list[str], *more: Any, **options: Any) -> sa.Table:
    def part(column: str, owner: str) -> sa.Column[str]:
        refers = sa.ForeignKey(f"{owner}.id", name=op.f(f"fk_{name}_{column}"), ondelete="CASCADE")
        nullable, index = (name, owner) == ("attempts", "assignments"), column not in (key[0], "attempt_id")
        return sa.Column(column, sa.String(), refers, nullable=nullable, index=index)

    return op.create_table(
        name,
        *(part(column, owner) for column, owner in parts.items()),
        *(sa.Column(column, kind, nullable=False) for column, (kind, _) in _REQUIRED[name].items()),
        *(sa.Column(column, kind) for column, kind in _OPTIONAL[name].items()),
        *more,
        sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}")),
        **options,
    )


class _Move:
    def __init__(self) -> None:
        names = (*_OLD, "classes", "learners", "memberships")
        self.old = {
            n: [dict(row) for row in op.get_bind().execute(_table(n).select()).mappings()] for n in names
        }
        self.classes = {row["id"]: row for row in self.old["classes"]}
        self.pupils = {row["id"]: row for row in self.old["memberships"] if row["role"] == "pupil"}
        self.assignments, self.attempts, self.answers = dict[str, Row](), list[Row](), list[Row]()
        self.handouts, self.current = dict[tuple[str, str], Row](), dict[str, str]()

    def handout(self, assignment_id: str, pupil_id: str) -> Row:
        keys = {"assignment_id": assignment_id, "pupil_id": pupil_id}
        return self.handouts.setdefault((assignment_id, pupil_id), keys)

    def attempt(self, person_id: str, of: Row, policy: Row, **more: Any) -> str:
        set_by = {"assignment_id": of["id"], "class_id": of["class_id"]} if "class_id" in of else {}
        row = {"id": uuid4().hex, "person_id": person_id, "deck": of["deck"], "policy": policy}
        self.attempts.append(row | set_by | more)
        return row["id"]

    def homework(self) -> None:
        """Its totals are the opening balance. A race's goal becomes the number of its cities."""
        for row in self.old["homework"]:
            amount = len(row["cities"]) if row["goal"] == "race" else row["amount"]
            self.assignments[row["id"]] = row | {"kind": "homework", "amount": amount, "after": 0}
        for row in self.old["efforts"]:
            homework, progress = self.assignments[row["homework_id"]], row["progress"]
            placed = [city for city, (*_, placings) in row["cities"].items() if placings]
            if homework["goal"] == "race" and row["done_at"] is None:
                placed = placed[: homework["amount"] - 1]
                progress = len(placed)
            placed = [] if homework["goal"] == "minutes" else placed
            self.handout(homework["id"], row["pupil_id"]).update(
                tallies={
                    city: [*old[:2], int(city not in placed), None] for city, old in row["cities"].items()
                },
                progress=progress if row["done_at"] is None else max(progress, homework["amount"]),
                worked_at=row["done_at"],
            )

    def tests(self) -> None:
        numbers, papers = Counter[str](), dict[str, dict[str, Row]]()
        for paper in self.old["papers"]:
            if paper["given"] or paper["clock_from"] is not None:  # any other was an absence
                papers.setdefault(paper["check_id"], {})[paper["pupil_id"]] = paper
        for row in sorted(self.old["checks"], key=lambda row: row["created_at"]):
            numbers[row["class_id"]] += not row["asked"]
            sat, in_class = papers.get(row["id"], {}), self.classes[row["class_id"]]["check_id"] == row["id"]
            test = self.assignments[row["id"]] = row | {
                "kind": "test",
                "number": 0 if row["asked"] else numbers[row["class_id"]],
                "amount": len(row["asked"]) or 12,
                "asked": [[kind, city, False] for kind, city in row["asked"]],
                "sitting_from": row["clock_from"],
                "held_at": row["clock_from"] if sat or row["stage"] == "open" else None,
            }
            for paper in sat.values():
                self.paper(test, paper, in_class)
            is_open = row["stage"] == "open" and not row["released"] and not in_class
            for id, pupil in self.pupils.items():
                if pupil["class_id"] == row["class_id"] and id not in sat and test["held_at"] is not None:
                    absent = bool(sat) and pupil["joined_at"] <= row["clock_from"]
                    self.handout(row["id"], id).update(opened=is_open, absent=absent)

    def paper(self, test: Row, paper: Row, in_class: bool) -> None:
        """When and where each answer was given is not known, so it takes the date of its test."""
        pairs, date = list(zip(paper["questions"], paper["given"], strict=False)), test["created_at"]
        since = paper["clock_from"] if len(pairs) < len(paper["questions"]) else None
        is_over = since is None and (paper["handed_in"] or len(pairs) == len(paper["questions"]))
        id = self.attempt(
            paper["pupil_id"],
            test,
            {"name": "exam", "questions": paper["questions"]},
            sat="" if since is None else "class" if in_class else "home",
            started_at=date,
            since=since,
            ended_at=date if is_over else None,
            answered=len(pairs),
            score=sum(question[1] == given for question, given in pairs),
        )
        if since is None and not is_over:  # the teacher has let them finish
            self.handout(test["id"], paper["pupil_id"])["opened"] = True
        for number, ((kind, city, *_), given) in enumerate(pairs, 1):
            response = {"right": city == given, "given": given}
            asked = {"attempt_id": id, "number": number, "kind": kind, "city": city, "at": date}
            self.answers.append(asked | {"response": response, "right": city == given})

    def race(self, learner: Row, of: Row, race: Row, **more: Any) -> str:
        """The question that is open keeps its city. Its answers so far are in the totals already."""
        policy = {name: value for name, value in race.items() if name not in ("id", "seconds", "since")}
        tries, then = len(race["placed"]) + len(race["missed"]), learner["active_at"]
        clock = {"since": race["since"]} if race["left"] else {"ended_at": then}
        counts = {"answered": tries, "counted": tries, "score": len(race["placed"]), "used": race["seconds"]}
        return self.attempt(
            learner["id"], of, policy | {"name": "race"}, started_at=then, **clock, **counts, **more
        )

    def races(self) -> None:
        numbers = Counter[str]()
        for row in self.old["race_results"]:
            numbers[row["class_id"]] = max(numbers[row["class_id"]], row["number"])
            dates = dict.fromkeys(("created_at", "held_at"), row["ended_at"])
            what = {"kind": "race", "deck": self.classes[row["class_id"]]["deck"], "amount": row["cities"]}
            self.assignments[row["id"]] = row | dates | what | {"cities": []}
        for row in self.old["race_places"]:
            race = self.assignments[row["race_id"]]
            result = {"place": row["place"] or None, "score": row["placed"], "used": row["seconds"]}
            dates = dict.fromkeys(("started_at", "ended_at"), race["held_at"])
            self.attempt(row["pupil_id"], race, {"name": "race"}, sat="class", **result, **dates)
        for row in (row for row in self.classes.values() if row["race"]):
            runs = [
                each for each in self.old["learners"] if each["class_race"].get("id") == row["race"]["id"]
            ]
            if runs:  # or nobody has begun it, and it is dropped
                cities = sorted(runs[0]["class_race"]["left"] + runs[0]["class_race"]["placed"])
                race = self.assignments[row["race"]["id"]] = (
                    {"id": row["race"]["id"], "class_id": row["id"], "kind": "race", "deck": row["deck"]}
                    | {"number": numbers[row["id"]] + 1, "created_at": row["active_at"]}
                    | {"cities": cities, "amount": len(cities)}
                )
                for learner in runs:
                    run = learner["class_race"]
                    since = run["since"] and max(run["since"], row["race"].get("resumed_at", 0))
                    self.race(learner, race, run | {"since": since}, sat="class")

    def own_attempts(self) -> None:
        for learner in self.old["learners"]:
            if learner["race"]:
                self.current[learner["id"]] = self.race(learner, learner, learner["race"])
            elif (sitting := learner["sitting"]) and sitting["question"]:
                policy = {
                    name: value
                    for name, value in sitting.items()
                    if name not in ("ends_at", "right", "since")
                }
                began, answered = sitting["ends_at"] - 120, len(sitting["asked"]) - (not sitting["marked"])
                self.current[learner["id"]] = self.attempt(
                    learner["id"],
                    learner,
                    policy | {"name": "practice"},
                    started_at=began,
                    since=sitting.get("since", began),
                    answered=answered,
                    counted=answered,
                    score=sitting["right"],
                )

    def titles(self) -> None:
        """Those that the files for gradebooks had, unless an importer reserves or drops one."""
        taken = {id: {each.casefold() for each in _RESERVED} for id in self.classes}
        marked = (row for row in self.assignments.values() if row["kind"] != "race")
        for row in sorted(marked, key=lambda row: row.get("deadline") or row["created_at"]):
            name = re.sub(r"\((\d+)\)", r"[\1]", row["name"] or f"Check {row['number']}")
            name = title = re.sub(r"(Current|Final|Override) (Score|Points|Grade|Status)", r"\1-\2", name)
            n = 1
            while title.casefold() in taken[row["class_id"]] or re.fullmatch(r"Tournament \d+", title):
                title = f"{name} {(n := n + 1)}" if name != "Tournament" else f"{name} [{(n := n + 1)}]"
            row["title"] = title
            taken[row["class_id"]].add(title.casefold())

    def excuses(self) -> None:
        for id, pupil in self.pupils.items():
            for each in self.assignments.keys() & set(pupil["excused_from"]):
                self.handout(each, id).update(excused=True, opened=False)

    def activity(self, row: Row) -> Row:
        shown = (
            each["id"]
            for each in self.old["race_results"]
            if each["class_id"] == row["id"] and each["on_show"]
        )
        race = row["race"].get("id") if row["race"].get("id") in self.assignments else None
        subjects = {"test": row["check_id"], "race": race, "guide": row["guide"], "result": next(shown, None)}
        activity = next((name for name, subject in subjects.items() if subject), None)
        is_sitting = any(each.get("class_id") == row["id"] and each.get("since") for each in self.attempts)
        found = {"activity": activity, "subject": subjects.get(activity or "") or ""}
        return found | ({"due_at": 0} if is_sitting and row["code"] != row["id"] else {})


def upgrade() -> None:
    move, execute = _Move(), op.get_bind().execute
    for step in (move.homework, move.tests, move.races, move.own_attempts, move.titles, move.excuses):
        step()
    for name in _OLD:
        op.drop_table(name)
    one_each = sa.UniqueConstraint("attempt_id", "number", name=op.f("uq_answers_attempt_id_number"))
    serial = sa.Column("id", sa.Integer(), nullable=False)
    handouts = {"assignment_id": "assignments", "pupil_id": "people"}
    for table, rows in {
        _create("assignments", {"class_id": "classes"}, ["id"]): move.assignments.values(),
        _create("handouts", handouts, list(handouts)): move.handouts.values(),
        _create("attempts", {"person_id": "people", "assignment_id": "assignments"}, ["id"]): move.attempts,
        _create(
            "answers", {"attempt_id": "attempts"}, ["id"], serial, one_each, sqlite_autoincrement=True
        ): move.answers,
    }.items():
        blank = {c.name: None for c in table.c if (table.name, c.name) != ("answers", "id")}
        blank |= {name: usual for name, (_, usual) in _REQUIRED[table.name].items()}
        if rows:
            execute(
                table.insert(),
                [{name: row.get(name, usual) for name, usual in blank.items()} for row in rows],
            )
    op.create_index(op.f("ix_attempts_class_id"), "attempts", ["class_id", "since"])

    op.add_column("classes", sa.Column("activity", sa.String()))
    op.add_column("classes", sa.Column("subject", sa.String(), nullable=False, server_default=""))
    op.add_column("classes", sa.Column("revision", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("learners", sa.Column("attempt_id", sa.String()))
    classes, learners = _table("classes"), _table("learners")
    for id, row in move.classes.items():
        execute(classes.update().filter_by(id=id).values(move.activity(row)))
    for id, attempt_id in move.current.items():
        execute(learners.update().filter_by(id=id).values(attempt_id=attempt_id))
    dropped = {
        "classes": "guide check_id race",
        "learners": "sitting race class_race",
        "memberships": "excused_from",
    }
    for name, columns in dropped.items():
        for column in columns.split():
            op.drop_column(name, column)
