"""Words for homework, tests and their answers."""

from math import inf

from cosmopolis_app.language.catalogue import Language


def check_name(language: Language, name: str, number: int) -> str:
    return name or language.text("Check {n}", n=number)


def goal_text(language: Language, goal: str, amount: int) -> str:
    if goal == "cities":
        return language.count("Place {n} city on the map", "Place {n} cities on the map", amount)
    if goal == "minutes":
        return language.count("Practise for {n} minute", "Practise for {n} minutes", amount)
    return language.count("Finish a race through {n} city", "Finish a race through {n} cities", amount)


def terms_of_test(language: Language, length: int, seconds: float) -> str:
    time = language.text("{n} min", n=int(seconds // 60)) if seconds < inf else language.text("no time limit")
    return f"{language.count('{n} question', '{n} questions', length)} · {time}"
