"""The rules, dice, odds, commands, tables and saves. Never imports Qt."""

__version__ = "1.0.0"
