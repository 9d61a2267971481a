"""Whole or not at all: the grammar can't quietly pass over a word that means something."""

import random
import re
from dataclasses import replace

from engine.coverage import unread_words
from engine.oracle.reader import CardReader
from engine.oracle.words import lines_of

# In "gets +1/+0 until end of turn and can't be blocked this turn", the second duration can serve for both.
MEANINGFUL = re.compile(
    r"\b(target|another|other|may|tapped|untapped|non\w+|legendary|attacking|blocking|opponent|two|three"
    r"|white|blue|black|red|green|combat|unless|instead|only|twice"
    r"|until end of turn(?! and can[^.]* this turn)|you control|at random)\b"
)


def test_deleting_a_meaningful_word_changes_the_reading(read_cards):
    chance, reader, unnoticed = random.Random(7), CardReader(), []
    cards = [card for card in read_cards if len(card.faces) == 1]
    for card in chance.sample(cards, 2500):
        text = "\n".join(lines_of(card.faces[0]))
        # In "nontoken artifact or nontoken creature", the second only repeats what the first already covers.
        words = [word for word in MEANINGFUL.finditer(text) if not text[: word.start()].endswith(" or ")]
        for word in chance.sample(words, min(1, len(words))):
            shorter = text[: word.start()].removesuffix(" ") + text[word.end() :]
            changed = reader.read(replace(card, faces=(replace(card.faces[0], oracle_text=shorter),)))
            if not unread_words(changed) and changed.faces[0].abilities == read_cards[card].faces[0].abilities:
                unnoticed.append((card.name, text[max(0, word.start() - 25) : word.end() + 25]))
    assert unnoticed == []
