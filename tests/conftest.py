import os

from hypothesis import settings

from cosmopolis_app.web.built import OFFLINE

os.environ.update(OFFLINE)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
