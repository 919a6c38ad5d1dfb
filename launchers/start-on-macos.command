#!/bin/sh
# Double-click this to start Spades Scorekeeper. Close its window to stop.
exec sh "$(dirname "$0")/../scripts/start"
