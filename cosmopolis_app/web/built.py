"""Where the built pages are, and what Reflex must be told before it is imported."""

from pathlib import Path

SITE = Path(__file__).resolve().parents[1] / "site"
PAGES = SITE / "build" / "client"

# Left alone, Reflex reports to its makers, looks for updates, and probes public addresses.
OFFLINE = {
    "REFLEX_TELEMETRY_ENABLED": "false",
    "REFLEX_CHECK_LATEST_VERSION": "false",
    "REFLEX_HTTP_CLIENT_BIND_ADDRESS": "0.0.0.0",
}
SERVING = {
    **OFFLINE,
    "REFLEX_WEB_WORKDIR": str(SITE),
    "REFLEX_ENV_MODE": "prod",
    "REFLEX_LOGLEVEL": "error",
    "__REFLEX_SKIP_COMPILE": "true",
    "__REFLEX_MOUNT_FRONTEND_COMPILED_APP": "true",
    # So that Socket.IO leaves the heartbeat to web/server/guards/line.py.
    "REFLEX_SOCKET_INTERVAL": "31536000s",
    "REFLEX_SOCKET_TIMEOUT": "600s",
}


def is_built() -> bool:
    return (PAGES / "index.html").is_file()
