"""A *log* is a file of many games: a chat's export, a score sheet, a diary or our own export.

A score sheet is read in steps. `score_tables` finds its header and rows. A *reading* gives some
columns a role. `day_columns` finds the ways to tell the days, and for each way `proposals` makes a
reading and checks it. `roles` picks the one reading that is left. If none or several are, that is
an `UnclearSheetError`, which a terminal turns into a question. `sheets` then reads the games.
"""
