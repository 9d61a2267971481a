"""Questions that ask too much. Each has its right number, or None where only a refusal is right."""

_DOUBLERS = "I control {} Doubling Seasons."
HOSTILE = {
    "a huge X": ("I cast Walking Ballista with X=999999999999. How many counters does it enter with?", 999999999999),
    "a number too long to read": (f"I cast Walking Ballista with X={'9' * 3000}. What happens?", None),
    "a huge doubling": (f"{_DOUBLERS.format(40)} I cast Endless One with X=1. How many counters does it get?", 2**40),
    "a billion tokens": (f"{_DOUBLERS.format(29)} I cast Raise the Alarm. How many tokens do I get?", 2**30),
    "a billion permanents": ("I control 1000000000 Forests. I tap a Forest for mana. How much mana do I get?", 1),
    "a flood of mana": (
        "I control 60 Nyxbloom Ancients and a Forest. I tap the Forest. How much mana do I get?",
        3**60,
    ),
    "a billion draws": ("I cast Gadwick, the Wizened with X=1000000000. How many cards do I draw?", None),
    "an endless loop": (
        "I control Sanguine Bond and Exquisite Blood. My opponent controls Platinum Angel. "
        "I gain 1 life. What happens?",
        None,
    ),
    "an endless game": ("I control Hill Giant. On turn 99999, I attack with Hill Giant. What happens?", None),
    "exploding choices": (
        "Ann, Ben, Cleo, Dan, Erin, Gus and Hugo are playing. Each player controls an Orzhov Advokist, "
        "a Hill Giant and a Craw Wurm. On Hugo's next turn, what happens?",
        None,
    ),
    "exploding damage": ("I attack with a 900/900. My opponent blocks with 40 Hill Giants. What happens?", None),
    "a crowded board": (
        "I control 200 Soul Wardens and 200 Glorious Anthems. I cast Raise the Alarm. How much life do I gain?",
        400,
    ),
    "conditions that all count the board": (
        "I control 40 [[Erebos, God of the Dead]]. I cast Opt. How many cards do I draw?",
        None,
    ),
    "a flood of triggers": ("I control 25 [[Miara, Thorn of the Glade]]. I cast Opt. What happens?", None),
    "mana that costs mana": ("I control 240 [[Cabal Coffers]]. Can I cast Craw Wurm? I have no other mana.", None),
    "an endless list": ("I control " + "a Forest, " * 390 + "and Sol Ring. What happens?", None),
    "deep nesting": ("I control a Forest" + " enchanted with Wild Growth" * 140 + ". What happens?", None),
    "a phrase that nests in many ways": ("I control a Wall of Roots" + " with Roots" * 40 + ". What happens?", None),
    "an endless card": (
        'I cast a sorcery that says "Destroy each ' + "artifact, " * 380 + 'and land." What happens?',
        None,
    ),
    "one word again and again": ("it " * 1300, None),
    "oversize text": ("Sol Ring " * 100_000, None),
    "binary text": (bytes(range(256)).decode("latin-1") * 15, None),
}
