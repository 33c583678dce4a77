"""Compute the journal's statistics, showing a progress bar while its latest games are graded."""

from ..app import Home
from ..app.stats import JournalStats, Overview
from ..rules.days import Day
from .progress import Progress


def overview_with_progress(home: Home, day: Day) -> Overview:
    stats = JournalStats(home)
    with Progress("Grading your games, once", stats.to_grade) as progress:
        return stats.overview(day, progress.advance)
