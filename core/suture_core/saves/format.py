"""The save format: its tables, its version, and how a step and a state become bytes."""

import hashlib
import sqlite3
import zlib
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from suture_core.events import Event
from suture_core.game import MOST_TABLES, RULINGS, Game
from suture_core.moment import Entry
from suture_core.tables.table import STORY_TABLES, WOUND_KINDS, Table

APPLICATION_ID = 0x53555455  # "SUTU"
VERSION = 1
MOST_BYTES = 64 * 1024 * 1024  # of any one value, packed or unpacked
SCHEMA = (
    "CREATE TABLE head (step INTEGER NOT NULL, revision INTEGER NOT NULL)",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, parent INTEGER NOT NULL, body BLOB NOT NULL,"
    " state BLOB, checksum INTEGER NOT NULL)",
    "CREATE TABLE redo (id INTEGER PRIMARY KEY, step INTEGER NOT NULL)",
    "CREATE TABLE parts (id INTEGER PRIMARY KEY, data BLOB NOT NULL)",
)

T = TypeVar("T")


class Damaged(Exception):
    """The file's bytes are not what Suture wrote."""


class Body(Struct, frozen=True, omit_defaults=True):
    entry: Entry | None = None  # None on the first step, and on a jump
    events: tuple[Event, ...] = ()  # the whole command's, on the step that finishes it
    back: int = 0  # on a jump (a fix or a rewind), the step to which undo returns


class Stored(Struct, frozen=True, omit_defaults=True):
    """A game, with its large parts replaced by their ids."""

    game: Game
    tables: dict[str, int] = {}
    notes: int = 0
    picture: int = 0


_encode = msgspec.json.Encoder().encode


def encode(value: object) -> bytes:
    return _encode(value)


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, TypeError, RecursionError, msgspec.DecodeError) as error:
        raise Damaged(f"a record cannot be read ({error})") from error


def checksum(parent: int, body: bytes, state: bytes | None) -> int:
    return zlib.crc32(state or b"", zlib.crc32(body, parent & 0xFFFFFFFF))


def _unpack(data: bytes, kind: type[T]) -> T:
    unpacker = zlib.decompressobj()
    try:
        plain = unpacker.decompress(data, MOST_BYTES)
    except (zlib.error, TypeError) as error:
        raise Damaged("a record fails its checksum") from error
    if not unpacker.eof:
        raise Damaged("a record is cut short, or too large")
    return decode(plain, kind)


def _part_id(data: bytes) -> int:
    return int.from_bytes(hashlib.blake2b(data, digest_size=7).digest()) + 1


class States:
    """Packs and unpacks games. Tables, notes and pictures are stored once, by their content."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._held: dict[int, Any] = {}  # the parts of the last game seen, by id

    def forget(self) -> None:
        """After a rollback, a part that is held here may not be in the file."""
        self._held = {}

    def pack(self, game: Game) -> bytes:
        known = {id(value): part for part, value in self._held.items()}
        held = self._held = dict[int, Any]()

        def store(value: object) -> int:
            part = known.get(id(value))
            if part is None:
                data = encode(value)
                part = _part_id(data)
                row = (part, zlib.compress(data, 1))
                self._database.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", row)
            held[part] = value
            return part

        stored = Stored(
            replace(game, tables={}, notes="", picture=b""),
            {name: store(table) for name, table in game.tables.items()},
            store(game.notes) if game.notes else 0,
            store(game.picture) if game.picture else 0,
        )
        return zlib.compress(encode(stored), 1)

    def unpack(self, data: bytes) -> Game:
        stored, known = _unpack(data, Stored), self._held
        if len(stored.tables) > MOST_TABLES:
            raise Damaged("it has more tables than a game can")
        held = self._held = dict[int, Any]()

        def load(part: int, kind: type[T]) -> T:
            value = held.get(part, known.get(part))
            if not isinstance(value, kind):
                query = "SELECT data FROM parts WHERE id = ?"
                row = self._database.execute(query, (part,)).fetchone()
                if row is None:
                    raise Damaged("a table, a picture or the notes are missing")
                value = _unpack(row[0], kind)
            held[part] = value
            return value

        game = replace(
            stored.game,
            tables={name: load(part, Table) for name, part in stored.tables.items()},
            notes=load(stored.notes, str) if stored.notes else "",
            picture=load(stored.picture, bytes) if stored.picture else b"",
        )
        _check(game)
        return game

    def verify_parts(self) -> None:
        for part, data in self._database.execute("SELECT id, data FROM parts"):
            if _part_id(bytes(_unpack(data, msgspec.Raw))) != part:
                raise Damaged("a table, a picture or the notes have been altered")


def _check(game: Game) -> None:
    """What the types cannot say."""
    needed = {*WOUND_KINDS, *STORY_TABLES, *game.other_tables} if game.mode else set()
    if (
        not needed <= game.tables.keys()
        or any(value not in RULINGS.get(name, ()) for name, value in game.rulings.items())
        or len({c.id for c in game.characters}) < len(game.characters)
        or max(game.room, game.reached) >= max(1, len(game.route))
    ):
        raise Damaged("the game in it is not one that could be played")
