"""The rules, dice, odds, commands, tables and saves. Never imports Qt."""

__version__ = "2.0.0"
