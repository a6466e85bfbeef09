"""Makes the packed files in cosmopolis_app/atlas/data from public data: `python -m scripts.atlas`."""
