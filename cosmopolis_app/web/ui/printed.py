"""Pages that stand outside the app, and are made whole on the server from web/templates/."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from cosmopolis_app.language.catalogue import Language

_TEMPLATES = Environment(
    loader=PackageLoader("cosmopolis_app.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def rendered(template: str, language: Language, **values: object) -> str:
    page = _TEMPLATES.get_template(f"{template}.html")
    return page.render(language=language, text=language.text, count=language.count, **values)
