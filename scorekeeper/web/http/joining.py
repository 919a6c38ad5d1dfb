"""Join an ES module and all that it imports into one file, as it is served.

One request compresses far better than twenty, and on a weak signal arrives far sooner. Only the
forms that our scripts use are understood: named imports, and exported declarations. A dynamic
`import()` is left as it is, so it must be written relative to the entry's folder.
"""

import posixpath
import re
from collections.abc import Mapping

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export) .*", re.MULTILINE)


def joined(entry: str, files: Mapping[str, bytes]) -> bytes:
    bodies: dict[str, str] = {}

    def variable(name: str) -> str:
        return "$" + re.sub(r"\W", "_", name)

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"{name} imports itself by way of {importers[-1]}")
        if name in bodies:
            return

        def bind(match: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            add(target, (*importers, name))
            return f"const {match[1].replace(' as ', ': ')} = {variable(target)};"

        source = _IMPORT.sub(bind, files[name].decode().replace("\r\n", "\n"))
        exported = ", ".join(match[2] for match in _EXPORT.finditer(source))
        source = _EXPORT.sub(r"\1", source)
        if other := _OTHER_FORM.search(source):
            raise ValueError(f"{name} cannot be joined: {other[0]}")
        bodies[name] = (
            f"const {variable(name)} = (() => {{\n{source}\nreturn {{ {exported} }};\n}})();\n"
        )

    add(entry, ())
    return "".join(bodies.values()).encode()
