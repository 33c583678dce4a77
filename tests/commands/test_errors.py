"""An error blames what is really at fault."""

import pytest

import wordle_helper


@pytest.mark.parametrize(
    "line", ["--green --hard", "--grey --top=3", "league --versus Nora --json", "--yellow -h"]
)
def test_an_options_name_is_no_value(run, line):
    result = run(*line.split())
    assert result.status == 2
    assert "needs a value" in result.err


def test_greens_may_start_with_dashes(run):
    assert "crane" in run("--green", "--a--").words


@pytest.mark.parametrize(
    ("text", "options", "place"),
    [
        ("boards: 2\nhard: yes\n", [], "<stdin>:2"),
        ("# A game\n\nsequence: yes\n", [], "<stdin>:3"),
        ("hard: yes\n", ["--boards", 2], "<stdin>:1"),
        ("boards: 2\n", ["--hard"], "--hard"),
        ("boards: 2\n", ["--ultra-hard"], "--ultra-hard"),
    ],
)
def test_a_clash_of_rules_is_blamed_on_what_states_the_rule(run, text, options, place):
    assert run("-", *options, stdin=text).err.startswith(f"{place}: ")


@pytest.mark.parametrize("options", [{"length": 9}, {"language": "xx"}])
def test_the_library_names_no_flag(options):
    with pytest.raises(wordle_helper.WordleError) as raised:
        wordle_helper.load_dictionary(**options)
    assert "--" not in str(raised.value)
