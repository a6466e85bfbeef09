"""The child process for pure work."""

import os
from contextlib import closing

import pytest

from cosmopolis_app.atlas.deck_file import as_file
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus import editing
from cosmopolis_app.syllabus.drafts import from_country
from cosmopolis_app.web.live.child import Child


@pytest.fixture
def child():
    with closing(Child()) as child:
        yield child


def test_a_deck_is_made_and_edited_there_as_it_would_be_here(child):
    german = language_for("de")
    there = child.call(editing.add, child.call(from_country, german, "AT"), german, "Passau\nWeinn")
    here = editing.add(from_country(german, "AT"), german, "Passau\nWeinn")
    assert (there.name, there.doubts, as_file(there.deck)) == ("Österreich", here.doubts, as_file(here.deck))


def test_a_refusal_comes_back_whole_and_only_a_fault_is_logged(child, caplog):
    process = child.call(os.getpid)
    with pytest.raises(Refusal, match="no_such_country") as refused:
        child.call(from_country, language_for(), "??")
    assert (refused.value.details, caplog.text) == ({"code": "??"}, "")
    with pytest.raises(AttributeError):
        child.call(editing.regroup, None)
    assert "in regroup" in caplog.text
    assert child.call(os.getpid) == process != os.getpid()


def test_one_that_dies_is_replaced(child):
    first = child.call(os.getpid)
    with pytest.raises(EOFError):
        child.call(os._exit, 1)
    assert child.call(os.getpid) != first


def test_it_ends_when_the_servers_end_of_the_pipe_closes(child):
    child.call(os.getpid)
    child._process.stdin.close()
    assert child._process.wait(60) == 0
