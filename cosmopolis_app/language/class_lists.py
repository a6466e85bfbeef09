"""What the preview of a class list says: why a row is skipped, and where the reader had to guess."""

from collections.abc import Mapping, Sequence

from cosmopolis_app.language.catalogue import Language, later

SKIPPED = {
    "title": later("a title or a note"),
    "heading": later("the headings"),
    "no_name": later("no name"),
    "staff": later("not a pupil"),
    "left": later("no longer enrolled"),
    "repeat": later("listed twice"),
    "too_long": later("too long for a name"),
}
_WESTERN, _CENTRAL, _CYRILLIC = later("Western European"), later("Central European"), later("Cyrillic")
_ANY, _CHINESE = later("Unicode"), later("Chinese")
# Those that can be chosen, each with its languages and the name that tells it from its like.
ENCODINGS = {
    "utf-8": (_ANY, "UTF-8"),
    "cp1252": (_WESTERN, "Windows"),
    "mac-roman": (_WESTERN, "Mac"),
    "cp850": (_WESTERN, "DOS"),
    "cp1250": (_CENTRAL, "Windows"),
    "iso8859-2": (_CENTRAL, "ISO"),
    "cp852": (_CENTRAL, "DOS"),
    "cp1257": (later("Baltic"), "Windows"),
    "cp1254": (later("Turkish"), "Windows"),
    "cp1253": (later("Greek"), "Windows"),
    "cp1251": (_CYRILLIC, "Windows"),
    "koi8-r": (_CYRILLIC, "KOI8"),
    "cp866": (_CYRILLIC, "DOS"),
    "cp1255": (later("Hebrew"), "Windows"),
    "cp1256": (later("Arabic"), "Windows"),
    "cp874": (later("Thai"), "Windows"),
    "cp1258": (later("Vietnamese"), "Windows"),
    "cp932": (later("Japanese"), "Shift JIS"),
    "cp949": (later("Korean"), "Windows"),
    "gb18030": (_CHINESE, "GB"),
    "big5hkscs": (_CHINESE, "Big5"),
    "utf-16": (_ANY, "UTF-16"),
    "utf-16-le": (_ANY, "UTF-16 LE"),
    "utf-16-be": (_ANY, "UTF-16 BE"),
    "utf-32": (_ANY, "UTF-32"),
}
_WARNINGS = {
    "encoding": later("The letters were read as {encoding}. If names look wrong, choose another encoding."),
    "sheets": later("Only the sheet {first} was read. The workbook also has {others}."),
    "no_headings": later("The list has no headings, so check which columns hold given and family names."),
    "unfolded": later("Some lines seem to hold several pupils, and were split up."),
    "shared_id": later("Many pupils have the same {first}, so that column was not taken for their id."),
    "unsure_id": later("The column {first} was taken for the school id. Check that it is."),
    "preferred": later("The column {first} replaces the first word of each name. Check the longer names."),
    "zeros": later("Ids were given the leading zeros that the workbook seems to show, as in {first}."),
    "skipped": later("Skipped for looking like a title or a note: {all}."),
    "kept": later("Taken for a pupil, but could be a title: {all}."),
    "twice": later("More than one pupil has the same id: {all}."),
    "spoilt_ids": later("A spreadsheet has rounded some ids, such as {first}. Export the list again."),
}
_MOST_QUOTED, _LONGEST_QUOTED = 4, 40


def encoding_name(language: Language, encoding: str) -> str:
    languages, system = ENCODINGS.get(encoding, (_ANY, encoding.upper()))
    return f"{language.text(languages)} ({system})"


def warnings(language: Language, guesses: Mapping[str, Sequence[str]]) -> list[str]:
    def quoted(texts: Sequence[str]) -> str:
        cut = (text[:_LONGEST_QUOTED] + "…" * (len(text) > _LONGEST_QUOTED) for text in texts[:_MOST_QUOTED])
        listed = [language.text("“{text}”", text=text) for text in cut]
        return ", ".join(listed + ["…"] * (len(texts) > _MOST_QUOTED))

    return [
        language.text(
            _WARNINGS[kind],
            encoding=encoding_name(language, about[0]),
            first=quoted(about[:1]),
            others=quoted(about[1:]),
            all=quoted(about),
        )
        for kind, about in guesses.items()
    ]
