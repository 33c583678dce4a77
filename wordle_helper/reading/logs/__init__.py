"""A *log* is a file of many games: a chat's export, a score sheet, a diary or our own export."""
