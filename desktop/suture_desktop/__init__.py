"""The windows, models, views and printing. Holds no rule."""
