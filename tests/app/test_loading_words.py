"""The length and the script of the words that are loaded for some clues."""


def test_a_change_of_length_is_announced_only_if_greens_alone_caused_it(player, write):
    def is_announced(clues, **lists):
        notices = player.setup(clues, lists).lexicon.notices
        return any("the clues have 4 places" in notice for notice in notices)

    assert is_announced("green: c...")
    assert not is_announced("cart gbbb")
    assert not is_announced("green: c...", words=str(write("cart\ncove\ncrane\n")))
