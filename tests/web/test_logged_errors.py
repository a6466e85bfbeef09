"""The browser tests know an error in the form in which the server logs it."""

import logging

from cosmopolis_app.cli.logs import DiscreetFormatter
from tests.browser.checks import errors_in


def entry(level, message, error=None):
    record = logging.LogRecord("cosmopolis", level, "", 0, message, (), error and (type(error), error, None))
    return DiscreetFormatter().format(record) + "\n"


def test_every_error_is_found_whole_unless_it_is_named():
    failed, gone = entry(logging.ERROR, "An event failed", KeyError()), entry(logging.ERROR, "Redis is gone.")
    log = "Ready.\n" + failed + entry(logging.WARNING, "Slow") + gone
    assert errors_in(log) == [failed, gone]
    assert errors_in(log, but=["Redis is gone"]) == [failed]
