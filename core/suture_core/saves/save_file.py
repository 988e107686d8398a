"""One `.suture` file: a tree of steps, a head, and the steps that redo returns to."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from msgspec import Struct

from suture_core.files import replacing
from suture_core.game import Game
from suture_core.refusal import Refusal
from suture_core.saves import format
from suture_core.saves.format import Body, Damaged

SUFFIX = ".suture"
FIRST_STEP = 1
# A larger file is checked as it is read, and in full when it is backed up, so opening never slows.
_CHECKED_ON_OPENING = 2 * 1024 * 1024
_WAIT_FOR_LOCK = 2.0  # seconds
_PAGE = 64
_ANCESTORS = """
    WITH RECURSIVE line AS (
        SELECT * FROM steps WHERE id = ?
        UNION ALL
        SELECT steps.* FROM steps JOIN line ON steps.id = line.parent AND steps.id < line.id
        LIMIT ?)
    SELECT * FROM line"""


class BadSave(Refusal):
    """The file is not a game that this release can open, and has been left alone."""


class NotSaved(Refusal):
    """A change could not be written, and so was not made."""


class ChangedElsewhere(NotSaved):
    """Another window or script has played on since this one last looked."""


class Step(Struct, frozen=True):
    id: int
    parent: int
    body: Body
    state: bytes | None  # the packed game, on a step that leaves no prompt open


class SaveFile:
    def __init__(self, database: sqlite3.Connection, path: Path | None) -> None:
        self.path = path
        self.head = self._revision = 0
        self._database = database
        self._states = format.States(database)
        self._identity = _identity(path)

    @classmethod
    def in_memory(cls) -> "SaveFile":
        save = cls(sqlite3.connect(":memory:", isolation_level=None), None)
        database = save._database
        database.execute("PRAGMA page_size = 2048")
        database.execute(f"PRAGMA application_id = {format.APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {format.VERSION}")
        for table in format.SCHEMA:
            database.execute(table)
        database.execute("INSERT INTO head VALUES (?, 0)", (save.add(0, Body(), Game()),))
        save.reload()
        return save

    @classmethod
    def create(cls, path: Path) -> "SaveFile":
        if os.path.lexists(path):
            raise Refusal(f"{path} already exists.")
        with closing(cls.in_memory()) as empty:
            empty.copy_to(path)
        return cls.open(path)

    @classmethod
    def open(cls, path: Path) -> "SaveFile":
        path = path.absolute()
        _check_header(path)
        return cls.open_again(path)

    @classmethod
    def open_again(cls, path: Path) -> "SaveFile":
        """For a file in use here, where reading its header would drop this process's locks."""
        with _reading(path):
            address = f"{path.as_uri()}?mode=rw"
            database = sqlite3.connect(address, _WAIT_FOR_LOCK, isolation_level=None, uri=True)
        try:
            save = cls(database, path)
            save._check_on_opening(path)
        except BaseException:
            database.close()
            raise
        return save

    def _check_on_opening(self, path: Path) -> None:
        database = self._database
        with _reading(path):
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, format.MOST_BYTES)
            database.execute("PRAGMA trusted_schema = OFF")
            database.execute("PRAGMA synchronous = FULL")
            # Exactly our tables: a trigger or a view in a stranger's file would be code.
            found = {sql for (sql,) in database.execute("SELECT sql FROM sqlite_schema")}
            if found != set(format.SCHEMA):
                raise Damaged("its tables are not Suture's")
            pages, size = (
                database.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("page_count", "page_size")
            )
            if path.stat().st_size < pages * size:
                raise Damaged("it has been cut short")
        self.reload()
        if pages * size <= _CHECKED_ON_OPENING:
            self.verify()

    def verify(self) -> None:
        """Reads every byte."""
        with _reading(self.path):
            if self._database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Damaged("its pages are out of order")
            for row in self._database.execute("SELECT * FROM steps"):
                _check_row(*row)
            self._states.verify_parts()

    def close(self) -> None:
        self._database.close()

    def copy_to(self, path: Path) -> None:
        """Works even when the file has vanished, as long as it is still open."""
        with replacing(path) as draft:
            try:
                with closing(sqlite3.connect(draft)) as copy:
                    copy.execute("PRAGMA journal_mode = OFF")
                    self._database.backup(copy, pages=512)
            except sqlite3.Error as error:
                raise NotSaved(f"Cannot write {path}: {_in_words(error)}.") from error

    # Reading

    def reload(self) -> bool:
        """Catches up with the file, and says whether someone else had changed it."""
        with _reading(self.path):
            row = self._database.execute("SELECT step, revision FROM head").fetchone()
            if row is None or not all(isinstance(value, int) for value in row):
                raise Damaged("it does not say where play stopped")
        changed: bool = row != (self.head, self._revision)
        self.head, self._revision = row
        return changed

    def ancestors(self, step: int) -> Iterator[Step]:
        """That step, its parent, and so on to the first, read a page at a time."""
        count = 4
        while step:
            with _reading(self.path):
                rows = self._database.execute(_ANCESTORS, (step, count)).fetchall()
                if not rows:
                    raise Damaged("a step of its history is missing")
                steps = [_step(*row) for row in rows]
            yield from steps
            step, count = steps[-1].parent, min(count * 4, _PAGE)

    def step(self, step: int) -> Step:
        return next(self.ancestors(step))

    def game_at(self, step: Step) -> Game:
        with _reading(self.path):
            return self._states.unpack(step.state or b"")

    def tips(self) -> list[int]:
        """The last step of every line of play, newest first."""
        query = "SELECT id FROM steps EXCEPT SELECT parent FROM steps ORDER BY id DESC"
        with _reading(self.path):
            return [step for (step,) in self._database.execute(query)]

    def next_redo(self) -> int | None:
        with _reading(self.path):
            row = self._database.execute("SELECT step FROM redo ORDER BY id DESC").fetchone()
        return row[0] if row else None

    # Writing, all of it inside `changing`

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All on disk when the block ends, or none of it. An inner block joins the outer one."""
        database, before = self._database, (self.head, self._revision)
        if database.in_transaction:
            yield
            return
        try:
            if _identity(self.path) != self._identity:
                raise NotSaved(f"Not saved: {self.path} has been moved, replaced or deleted.")
            database.execute("BEGIN IMMEDIATE")
            if database.execute("SELECT step, revision FROM head").fetchone() != before:
                raise ChangedElsewhere("Not saved: this game was just changed from somewhere else.")
            yield
            if self.head != before[0]:
                self._revision += 1
                database.execute(
                    "UPDATE head SET step = ?, revision = ?", (self.head, self._revision)
                )
            database.execute("COMMIT")
        except BaseException as error:
            self.head, self._revision = before
            self._states.forget()
            if database.in_transaction:
                database.rollback()
            if isinstance(error, sqlite3.Error):
                raise NotSaved(f"Not saved to {self.path}: {_in_words(error)}.") from error
            raise

    def add(self, parent: int, body: Body, game: Game | None) -> int:
        data, state = format.encode(body), self._states.pack(game) if game else None
        row = (parent, data, state, format.checksum(parent, data, state))
        return (
            self._database.execute("INSERT INTO steps VALUES (NULL, ?, ?, ?, ?)", row).lastrowid
            or 0
        )

    def push_redo(self, step: int) -> None:
        self._database.execute("INSERT INTO redo VALUES (NULL, ?)", (step,))

    def pop_redo(self) -> None:
        self._database.execute("DELETE FROM redo WHERE id = (SELECT max(id) FROM redo)")

    def clear_redo(self) -> None:
        self._database.execute("DELETE FROM redo WHERE id > 0")


def _check_row(step: int, parent: int, body: bytes, state: bytes | None, checksum: int) -> None:
    typed = isinstance(parent, int) and isinstance(body, bytes) and isinstance(state, bytes | None)
    if not typed or not 0 <= parent < step or format.checksum(parent, body, state) != checksum:
        raise Damaged(f"step {step} fails its checksum")


def _step(step: int, parent: int, body: bytes, state: bytes | None, checksum: int) -> Step:
    _check_row(step, parent, body, state, checksum)
    return Step(step, parent, format.decode(body, Body), state)


def _identity(path: Path | None) -> tuple[int, int] | None:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_dev, status.st_ino)


def _check_header(path: Path) -> None:
    """Before SQLite sees the file, as merely opening another program's database can alter it."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise BadSave(f"Cannot open {path}: {error.strerror}.") from error
    if len(header) < 100 and b"SQLite format 3\0".startswith(header[:16]):
        raise BadSave(f"{path.name} is damaged: it is empty, or has been cut short.")
    if header[:15] != b"SQLite format 3" or int.from_bytes(header[68:72]) != format.APPLICATION_ID:
        raise BadSave(f"{path.name} is not a Suture save.")
    if (version := int.from_bytes(header[60:64])) > format.VERSION:
        raise BadSave(f"{path.name} is from a newer Suture (format {version}). Update to open it.")
    if version < 1:
        raise BadSave(f"{path.name} is damaged: it has no format version.")


@contextmanager
def _reading(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (Damaged, sqlite3.Error, OverflowError, UnicodeDecodeError) as error:
        name = path.name if path else "The game"
        if _code(error) in _CAUSES:
            raise Refusal(f"Cannot read {name}: {_in_words(error)}.") from error
        raise BadSave(f"{name} is damaged: {' '.join(str(error).split())[:200]}.") from error


_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program is holding it",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "its folder is read-only or missing",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _in_words(error: Exception) -> str:
    return _CAUSES.get(_code(error), str(error))
