import pytest

from bot.lookups.terminal import print_lookup


@pytest.mark.parametrize(
    ("kind", "words", "title", "mentions_of_cards"),
    [
        ("rule", "702.2b", "I have no rules yet", 0),
        ("policy", "slow play", "I have no tournament documents yet", 0),
        ("card", "zzzz", "I found no card named “zzzz”", 1),
    ],
)
def test_the_starter_says_once_what_it_lacks(tmp_path, monkeypatch, capsys, kind, words, title, mentions_of_cards):
    monkeypatch.setenv("TABLEJUDGE_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("TABLEJUDGE_LAUNCHER", "tj")
    assert print_lookup(kind, [words]) == 1
    said = capsys.readouterr().err
    assert said.startswith(title)
    assert said.endswith("Run `tj sync` to get the full library.\n")
    assert said.count("cards") == mentions_of_cards
