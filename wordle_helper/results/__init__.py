"""Finished games in figures: one game against par, and a whole journal summed up."""
