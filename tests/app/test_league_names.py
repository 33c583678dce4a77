"""Whose games a league has, and under which names."""


def test_both_names_of_one_player_may_be_typed_in_any_case(player):
    sheet = "Puzzle,Nora,Nor,Ivo\n7,3,,4\n8,,5,4\n"
    opened = player.league(sheet, same=["nor=NORA"])
    assert opened.new_names == {"Nor": "Nora"}
    assert {one.name for one in opened.league.table} == {"Nora", "Ivo"}
