#!/bin/sh
# Run this to start Cosmopolis. Close its window to stop it. The Mac's starter runs it too.
cd "$(dirname "$0")" || exit
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then # a double-click gives it no window for its progress
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xterm -e"; do
    command -v "${terminal% *}" >/dev/null && exec $terminal sh "$PWD/Start on Linux.sh" "$@"
  done
fi
for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 ""; do
  "$python" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 15))' 2>/dev/null && break
done
if [ -z "$python" ]; then
  echo "Cosmopolis needs Python 3.11 to 3.15. Get it from https://www.python.org/downloads/ and then start this again."
elif "$python" run.py serve --lan --open "$@"; then
  exit
fi
echo "Press Enter to close this window."
read -r _
exit 1
