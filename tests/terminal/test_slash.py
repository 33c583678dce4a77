from wordle_helper.terminal import slash, slash_commands

COMMANDS = slash_commands.for_the_prompts([])


def completions(text):
    return list(slash.complete(COMMANDS, text, lambda start: iter([f"{start}ey"])))


def test_tab_completes_a_name_and_then_an_argument_that_is_a_word():
    assert completions("/h") == ["/hint", "/hard", "/help"]
    assert completions("/wh") == ["/why "]
    assert completions("/why abb") == completions("/wh abb") == completions("/ban abb") == ["abbey"]
    assert completions("/save abb") == []


def test_play_has_only_the_commands_that_cannot_change_its_game():
    names = [command.name for command in slash_commands.for_play()]
    assert names == ["/hint", "/all", "/quit", "/help"]
