"""Look-ups as Discord shows them."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from bot.lookups.article import Article, Block, Query
from bot.lookups.finding import look_up
from bot.lookups.mana import emoji_name, with_symbols
from bot.lookups.marking import source_line
from bot.lookups.pages import paginate
from bot.lookups.replies import cards_reply, lookup_reply
from bot.lookups.symbols import SYMBOLS, draw_symbol
from bot.replies.limits import size
from engine.library.catalog import Kind
from engine.library.sources import CitedRule, Ruling
from engine.lookup.policy import reference
from tests.support.embeds import as_shown, assert_within_limits

EMOJI = {symbol: f"<:{emoji_name(symbol)}:{10**19}>" for symbol in SYMBOLS}


def assert_all_fits(library, query):
    article = look_up(library, query)
    assert article.is_found, query
    pages = paginate(article, EMOJI)
    for number in range(len(pages)):
        embeds, view = lookup_reply(query, article, pages, number)
        assert_within_limits(embeds[0])
        assert sum(map(len, embeds)) <= 6000
        buttons = view.children
        assert len({button.custom_id for button in buttons}) == len(buttons) <= 25
        assert all(len(button.custom_id) <= 100 and 0 < len(button.label) <= 80 for button in buttons)
    return article, pages


async def test_every_rule_fits_and_is_shown_whole(library):
    for rule in library.rules():
        article, _ = assert_all_fits(library, Query("rule", rule.number))
        shown = "".join("".join(page.text for page in paginate(article, {})).replace("\\", "").split())
        assert rule.is_title or all("".join(text.split()) in shown for text in (rule.text, *rule.examples))


async def test_every_glossary_entry_and_policy_section_fits(library):
    for entry in library.glossary_entries():
        assert entry.text in assert_all_fits(library, Query("define", entry.term))[0].blocks[0].text
    for section in library.policy():
        article, _ = assert_all_fits(library, Query("policy", reference(section)))
        shown = " ".join(f"{block.label} {block.text}" for block in article.blocks)
        assert " ".join(section.text.split()) in " ".join(shown.split())


async def test_every_card_and_its_rulings_fit(library, monkeypatch):
    # Reading every card takes a minute, and changes only which of two short notes is shown.
    monkeypatch.setattr("bot.lookups.cards.is_read", lambda card: False)
    for card in library.cards(up_to=Kind.ART):
        assert assert_all_fits(library, Query("card", f"id:{card.oracle_id}"))[0].title == card.name
        if rulings := library.rulings(card):
            assert len(assert_all_fits(library, Query("rulings", f"id:{card.oracle_id}"))[0].blocks) == len(rulings)


def test_stars_and_braces_survive_markdown():
    text = "{T}: Add {W/U}{½}.\n*/1+*\n+1: _Draw_ @everyone"
    assert as_shown(paginate(Article("Moth", (Block(text),)), {})[0].text) == text
    assert with_symbols("{T}, {½}", EMOJI) == f"{EMOJI['T']}, {{½}}"


def test_every_symbol_has_a_picture_and_a_name_of_its_own():
    pictures = [draw_symbol(symbol) for symbol in SYMBOLS]
    assert len(set(pictures)) == len(set(map(emoji_name, SYMBOLS))) == len(SYMBOLS)
    assert all(len(picture) < 256 * 1024 and Image.open(io.BytesIO(picture)).size == (128, 128) for picture in pictures)


async def test_both_sides_of_a_card_are_pictured():
    article = Article(
        "Moth", (Block("Flying"),), Query("card", "Moth"), images=("https://a.test/1", "https://a.test/2")
    )
    embeds, _ = lookup_reply(article.query, article, paginate(article, {}))
    assert tuple(embed.thumbnail.url for embed in embeds) == article.images


async def test_cards_that_do_not_fit_one_message_are_behind_buttons():
    articles = [Article(f"Moth {n}", (Block("word " * 300),), Query("card", f"Moth {n}")) for n in range(6)]
    embeds, view = cards_reply([(article, paginate(article, {})) for article in articles])
    assert sum(map(len, embeds)) <= 6000
    shown = [embed.title for embed in embeds] + [child.label for child in view.children]
    assert sorted(shown) == [article.title for article in articles]


@pytest.mark.parametrize("source", [CitedRule("100.1"), Ruling("Moth", "2030-01-01", "")])
def test_a_source_keeps_its_marked_passage_when_room_is_short(source):
    passage = "A */* moth burns in a lamp."
    source = replace(source, text=f"{'Moths fly. ' * 30}{passage} Wasps don't.", passage=passage)
    assert source.text in as_shown(source_line(source, 1000))
    assert as_shown(source_line(source, 200)).endswith(f"… {passage} …")
    for room in range(20, 200):
        assert size(source_line(source, room)) <= room
        assert source_line(source, room).replace("\\*", "").count("**") in (0, 2)
