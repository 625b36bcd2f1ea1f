"""Makes, checks and measures the daily puzzles: python -m scripts.puzzles --help"""
