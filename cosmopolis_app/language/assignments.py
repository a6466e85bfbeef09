"""Words for homework, tests and their answers."""

from cosmopolis_app.language.catalogue import Language


def check_name(language: Language, name: str, number: int) -> str:
    return name or language.text("Check {n}", n=number)


def goal_text(language: Language, goal: str, amount: int, cities: int) -> str:
    if goal == "cities":
        return language.count("Place {n} city on the map", "Place {n} cities on the map", amount)
    if goal == "minutes":
        return language.count("Practise for {n} minute", "Practise for {n} minutes", amount)
    return language.count("Finish a race through {n} city", "Finish a race through {n} cities", cities)


def terms_of_test(language: Language, length: int, seconds: int | None) -> str:
    time = language.text("{n} min", n=seconds // 60) if seconds else language.text("no time limit")
    return f"{language.count('{n} question', '{n} questions', length)} · {time}"


def answer_text(language: Language, kind: str, choice: str) -> str:
    """A choice is a city, which stands for its region, spot, name or country; or a wrong country's code."""
    deck, names = language.deck, language.names
    if kind == "country":
        return names.area(deck.area_of(choice) if choice in deck.cities else choice)
    if kind == "region":
        return names.regions[deck.region_of[choice]]
    if kind == "spot":
        return language.text(
            "The spot of {city} ({area})", city=names.cities[choice], area=names.area(deck.area_of(choice))
        )
    return names.cities[choice]
