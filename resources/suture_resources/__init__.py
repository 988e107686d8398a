"""The built-in tables, the rules text, the icon and the demo game."""

from pathlib import Path

FOLDER = Path(__file__).parent
