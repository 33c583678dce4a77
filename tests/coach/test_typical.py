from random import Random

from wordle_helper.coach.typical import typical_game


def test_a_typical_player_stops_at_a_win_or_after_six_guesses(player, write):
    words = write("\n".join(f"{letter}ight" for letter in "eflmnrst"))
    dictionary = player.setup(lists={"words": words}).lexicon.fair()
    games = [typical_game(dictionary, Random(seed)) for seed in range(30)]
    assert not any(row.won for rows in games for row in rows[:-1])
    assert {len(rows) for rows in games if not rows[-1].won} == {6}
    assert max(map(len, games)) == 6
