"""Writes files as an export does: over its own unchanged ones alone, and onto its list."""

import hashlib
import os
import secrets
from collections.abc import Callable
from pathlib import Path

from . import report

MANIFEST = ".puttsmith-export"
FORMAT = "blender"
SOURCE = "source"


class Output:
    """The export's folder. Names lie below it, with '/' between their steps."""

    def __init__(self, folder: Path, force: bool) -> None:
        self.folder = folder
        self.force = force

    def admit(self, names: list[str]) -> None:
        """Ends the script if one of these files may not be written."""
        never = [f"{name} {why}" for name in names if (why := self._forbidden(name))]
        if never:
            report.refused("; ".join(never) + ". Export to another folder")
        others = [name for name in names if not self.force and not self._is_free(name)]
        if others:
            report.refused(
                f"This would replace {', '.join(others)}, which this script did not write,"
                " or which changed since. Keep what you need under another name, or add --force"
            )

    def write(self, name: str, save: Callable[[str], object]) -> None:
        """Has `save` write a draft, by its name in the folder, which then becomes the file."""
        file = self.folder / name
        draft = self._draft(file.suffix)
        try:
            save(draft.name)
            # A render takes minutes, in which the file may have been changed.
            self.admit([name])
            entry = f"{FORMAT} {_checksum(draft)} {name}"
            # With both checksums on the list, a kill at any step leaves the file ours.
            self._store([*self._lines(), entry])
            file.parent.mkdir(exist_ok=True)
            os.replace(draft, file)
            self._store([line for line in self._lines() if not line.endswith(f" {name}")] + [entry])
        finally:
            draft.unlink(missing_ok=True)
        report.written(name)

    def remove_drafts(self) -> None:
        """Those that a killed run has left."""
        for draft in self.folder.glob(".puttsmith-" + "[0-9a-f]" * 16 + ".tmp*"):
            draft.unlink()

    def _forbidden(self, name: str) -> str:
        if f"{FORMAT} {SOURCE} {name}" in self._lines():
            return "is a source of the project"
        above = (self.folder / name).parent.resolve()
        if self.folder not in [above, *above.parents]:
            return "lies outside the folder, by way of a link"
        return "is a folder" if (self.folder / name).is_dir() else ""

    def _is_free(self, name: str) -> bool:
        file = self.folder / name
        if file.is_symlink() or not file.is_file():
            return not os.path.lexists(file)
        return f"{FORMAT} {_checksum(file)} {name}" in self._lines()

    def _lines(self) -> list[str]:
        file = self.folder / MANIFEST
        if file.is_symlink() or not file.is_file():
            return []
        return file.read_text("utf-8", "replace").splitlines()

    def _store(self, lines: list[str]) -> None:
        draft = self._draft("")
        draft.write_bytes("".join(line + "\n" for line in lines).encode())
        os.replace(draft, self.folder / MANIFEST)

    def _draft(self, ending: str) -> Path:
        return self.folder / f".puttsmith-{secrets.token_hex(8)}.tmp{ending}"


def _checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()
