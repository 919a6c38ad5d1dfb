import sqlite3
from contextlib import closing


def zero_a_page(file, table):
    """As a failing disk would. Nothing else may have the file open."""
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, [table]).fetchone()
    with file.open("r+b") as raw:
        raw.seek((page - 1) * size)
        raw.write(bytes(size))
