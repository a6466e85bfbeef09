import subprocess
import sys

# Each says when it has loaded, and then waits for the word, so that all set off within a millisecond.
WORKER = """
import logging, sys
from pathlib import Path
from cosmopolis_app.store.database import Database
logging.basicConfig(stream=sys.stdout)
logging.getLogger("alembic").setLevel("INFO")
database = Database(sys.argv[1] if "://" in sys.argv[1] else Path(sys.argv[1]))
input("loaded\\n")
database.migrate()
with database.transaction() as store:
    print("workers:", store.workers())
"""


def test_workers_that_start_together_all_start_and_only_one_migrates(tmp_path, url):
    command, pipe = [sys.executable, "-c", WORKER, url or tmp_path], subprocess.PIPE
    workers = [subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) for _ in range(3)]
    assert [worker.stdout.readline() for worker in workers] == ["loaded\n"] * 3
    for worker in workers:
        print(file=worker.stdin, flush=True)
    said = [worker.communicate(timeout=120)[0] for worker in workers]
    assert all(words.endswith("workers: []\n") for words in said)
    assert sum("Running upgrade" in words for words in said) == 1
