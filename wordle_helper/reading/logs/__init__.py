"""A *log* is a file of many games: a chat's export, a score sheet, a diary or our own export.

A score sheet is read in steps. `score_tables` finds its header and rows. `roles` proposes a
*reading*, which gives some columns a role, and checks it against what the sheet says twice, with
the help of `day_columns` and `score_columns`. If no reading or several are left, that is an
`UnclearSheetError`, which a terminal turns into a question. `sheets` then reads the games.
"""
