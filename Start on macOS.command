#!/bin/sh
# Double-click this to start Cosmopolis. Close its window to stop it.
exec sh "$(dirname "$0")/Start on Linux.sh" "$@"
