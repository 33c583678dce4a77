"""Text and files turned into clues and word lists.

A reader recognises the format, and then reads it strictly. What fits no format is refused, with the
place, the cause and a form that works.

`text` turns bytes into text, `tables` and `chats` cut that into rows or messages, and `notation`
reads one entry. On top of those, `clues` and `pictures` give one game, `logs` gives many, and
`lists` gives a word list. `writing` goes the other way, from a game to text.
"""
