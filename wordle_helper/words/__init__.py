"""The dictionary, and how likely each word is to be the answer."""
