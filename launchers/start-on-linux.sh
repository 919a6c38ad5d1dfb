#!/bin/sh
# Double-click this to start Spades Scorekeeper (in GNOME: right-click, Run as a Program).
# Close its window to stop.
if [ -t 1 ]; then
  sh "$(dirname "$0")/../scripts/start" && exit
  printf '\nPress Enter to close.'
  read -r _
  exit 1
fi
# A file manager gives it no terminal, so it opens one and runs itself there.
for terminal in "x-terminal-emulator -e" "gnome-terminal --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
  if command -v "${terminal% *}" >/dev/null; then
    exec $terminal sh "$0"
  fi
done
echo "No terminal was found. Open one, and run scripts/start." >&2
exit 1
