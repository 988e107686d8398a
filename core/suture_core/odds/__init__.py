"""Exact chances, worked out from the same prompts and rules as play."""
