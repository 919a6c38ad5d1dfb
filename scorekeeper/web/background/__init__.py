"""Long work, done in low-priority processes so that it never holds a web process's GIL."""
