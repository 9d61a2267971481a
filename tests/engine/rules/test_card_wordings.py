"""Families of Oracle wording, each played on one card."""

import pytest

CASES = [
    (
        "My commander is in the command zone. Can I cast Deadly Rollick for free targeting my opponent's Grizzly "
        "Bears?",
        "no",
    ),
    (
        "I control Underworld Breach. Mulldrifter and three Islands are in my graveyard. Can I cast Mulldrifter "
        "with evoke?",
        "no",
    ),
    (
        "I control Phyrexian Unlife and am at 2 life. My opponent casts Lightning Bolt targeting me. Do I lose "
        "the game?",
        "no",
    ),
    (
        "I control Phyrexian Unlife and am at 0 life. My opponent casts Shock targeting me. How many poison "
        "counters do I have?",
        2,
    ),
    ("I control Master Biomancer. I cast Grizzly Bears. What is the power of Grizzly Bears?", 4),
    ("I control Master Biomancer. I cast Grizzly Bears. Is Grizzly Bears a Mutant?", "yes"),
    ("I control Giada, Font of Hope. I cast Serra Angel. What is the power of Serra Angel?", 5),
    ("My opponent controls Uphill Battle. I cast Hill Giant. Is Hill Giant tapped?", "yes"),
    ("My opponent controls Uphill Battle. I cast Raise the Alarm. Are the tokens tapped?", "no"),
    ("I control Mirkwood Bats. I cast Raise the Alarm. How much life does my opponent lose?", 2),
    ("My opponent controls Emrakul, the Aeons Torn. Can I cast Murder targeting it?", "no"),
    ("My opponent controls Emrakul, the Aeons Torn. I cast Oblivion Ring targeting it. Is Emrakul exiled?", "yes"),
    ("Ann, Ben and Cleo are playing. Ann attacks Ben with Hydra Omnivore. How much life does Cleo lose?", 8),
    ("Ann, Ben and Cleo are playing. Ann attacks Ben with Hydra Omnivore. How much life does Ben lose?", 8),
    (
        "I control Toxrill, the Corrosive. My opponent controls Hill Giant. In my end step, what is the power of "
        "Hill Giant?",
        2,
    ),
    ("I control Scion of Draco and Grizzly Bears. Does Grizzly Bears have trample?", "yes"),
    ("I control Scion of Draco and Grizzly Bears. Does Grizzly Bears have lifelink?", "no"),
    (
        "I control Carth the Lion and Jace Beleren with 3 loyalty. I activate the first ability of Jace Beleren. "
        "How much loyalty does Jace have?",
        6,
    ),
    (
        "My opponent controls Drought. I control two Swamps. I cast Sign in Blood targeting me. How many Swamps "
        "do I control?",
        0,
    ),
    (
        "I control Colossal Dreadmaw. My opponent controls Grizzly Bears. I cast Ram Through targeting Colossal "
        "Dreadmaw and Grizzly Bears. How much life does my opponent lose?",
        4,
    ),
    (
        "I control Hill Giant. My opponent controls Grizzly Bears. I cast Ram Through targeting Hill Giant and "
        "Grizzly Bears. How much life does my opponent lose?",
        0,
    ),
    ("I control Hill Giant. I cast Birthday Escape. Is Hill Giant legendary?", "yes"),
    (
        "I control Grizzly Bears. My opponent controls Hill Giant. I cast Birthday Escape, then attack with "
        "Grizzly Bears. Can Hill Giant block it?",
        "no",
    ),
    (
        "I control Forest. I cast Badgermole Cub targeting Forest. Then my opponent casts Shock targeting Forest. "
        "Is Forest tapped?",
        "yes",
    ),
    ("I cast Overlord of the Mistmoors with impending. Is it a creature?", "no"),
    ("I control Tithing Blade and Grizzly Bears. I activate Tithing Blade. Is Grizzly Bears exiled?", "yes"),
    (
        "I control Kaalia of the Vast and have Shivan Dragon in hand. I attack with Kaalia and put Shivan Dragon "
        "onto the battlefield. How much damage does my opponent take?",
        7,
    ),
    ("I cast Final Fortune. In my end step, do I lose the game?", "no"),
    ("I cast Final Fortune. In my next end step, do I lose the game?", "yes"),
    ("I control Veyran, Voice of Duality and Guttersnipe. I cast Opt. How much life does my opponent lose?", 4),
    ("I control Harmonic Prodigy and Guttersnipe. I cast Opt. How much life does my opponent lose?", 4),
    ("My opponent controls Leonin Arbiter. I cast Rampant Growth. Do I search my library?", "depends"),
    (
        "I cast Shock targeting my opponent, and in response cast Fork targeting Shock. How much life does my "
        "opponent lose?",
        4,
    ),
    ("I control Lair of the Hydra. Can I activate its second ability with X=0?", "no"),
    (
        "My opponent controls Jace Beleren with 3 loyalty. I cast Burn from Within with X=3 targeting it. Is Jace "
        "exiled?",
        "no",
    ),
    ("My opponent controls Hill Giant. I cast Burn from Within with X=3 targeting it. Is Hill Giant exiled?", "yes"),
    (
        "My opponent controls Sulfuric Vortex. I control Forest and Hill Giant. I cast Invigorate for its "
        "alternative cost targeting Hill Giant. What is the power of Hill Giant?",
        7,
    ),
    (
        "I control Phyrexian Vindicator. My opponent casts Lightning Bolt targeting it. Does Phyrexian Vindicator die?",
        "no",
    ),
    (
        "I control Grizzly Bears and Hill Giant. I cast Venerated Loxodon, tapping Grizzly Bears for convoke. "
        "What is the power of Grizzly Bears?",
        3,
    ),
    ("I control Grizzly Bears and Hill Giant. I cast Kaya's Wrath. How much life do I gain?", 2),
    ("I control Lurrus of the Dream-Den. Mox Opal is in my graveyard. Can I cast Mox Opal?", "yes"),
    (
        "My opponent controls Prodigal Pyromancer and activates it targeting me. In response I cast Trickbind "
        "targeting the ability. How much life do I lose?",
        0,
    ),
    ("I control Brisela, Voice of Nightmares. Can my opponent cast Opt?", "no"),
    ("I control Feather, the Redeemed. I cast Titanic Growth targeting Feather. Is Titanic Growth exiled?", "yes"),
    (
        "I control Feather, the Redeemed. I cast Titanic Growth targeting Feather. In my end step, is Titanic "
        "Growth in my hand?",
        "yes",
    ),
    ("I control Elite Vanguard. Can I cast Gemrazer with mutate targeting Elite Vanguard?", "no"),
    (
        "I control Grizzly Bears. I cast Gemrazer with mutate targeting it. In response my opponent casts Shock "
        "targeting Grizzly Bears. What is the power of Gemrazer?",
        4,
    ),
    ("My opponent controls Hill Giant. I cast Path of Peril. Does Hill Giant die?", "no"),
    ("My opponent controls Hill Giant. I cast Path of Peril with cleave. Does Hill Giant die?", "yes"),
    (
        "I control Twinning Staff. I cast Shock targeting my opponent and in response cast Twincast targeting "
        "Shock. How much life does my opponent lose?",
        6,
    ),
    ("I control Fires of Invention. Can I cast Shock during my opponent's turn?", "no"),
    ("I control Lier, Disciple of the Drowned. Shock is in my graveyard. Can I cast it with flashback?", "yes"),
    ("I control Zilortha, Strength Incarnate. My opponent casts Lightning Bolt targeting it. Does it die?", "no"),
    (
        "My opponent casts Mind Rot targeting me and I discard Guerrilla Tactics. Does Guerrilla Tactics trigger?",
        "yes",
    ),
    (
        "I control Chains of Mephistopheles and have no cards in hand. I cast Reach Through Mists. How many cards "
        "do I draw?",
        0,
    ),
    (
        "I control Chains of Mephistopheles and have Forest and Island in hand. I cast Reach Through Mists. How "
        "many cards do I draw?",
        1,
    ),
    ("I control Tajuru Paragon. Is it a Wizard?", "yes"),
    (
        "I control Aetherworks Marvel and Grizzly Bears. My opponent casts Shock targeting Grizzly Bears. Does "
        "Aetherworks Marvel trigger?",
        "yes",
    ),
    ("I'm at 3 life. Can I cast Toxic Deluge with X=5?", "no"),
    ("My opponent controls Gaddock Teeg. Can I cast Day of Judgment?", "no"),
    ("My opponent controls Gaddock Teeg. Can I cast Hill Giant?", "yes"),
    ("My opponent controls Defense Grid. It is my opponent's turn. How much does my Opt cost?", 4),
    ("My opponent controls Dosan the Falling Leaf. Can I cast Opt during my opponent's turn?", "no"),
    ("I control Fastbond. I play Forest, then I play Island, then I play Swamp. How much life do I lose?", 2),
    ("My opponent controls Hill Giant. Can I cast Cut Down targeting it?", "no"),
    ("My opponent controls Grizzly Bears. I cast Torch the Tower targeting it. Is Grizzly Bears exiled?", "yes"),
    ("My opponent controls Hill Giant. I cast Extinction Event choosing even. Is Hill Giant exiled?", "yes"),
    ("My opponent controls Hill Giant. I cast Extinction Event. Is Hill Giant exiled?", "depends"),
    (
        "My opponent has Hill Giant and Shock in hand. I cast Inquisition of Kozilek targeting my opponent. Is "
        "Hill Giant discarded?",
        "no",
    ),
    ("I control Standstill. My opponent casts Shock targeting me. How many cards do I draw?", 3),
    ("My opponent controls Rain of Gore. I cast Chaplain's Blessing. How much life do I lose?", 5),
    (
        "I control Ghyrson Starn, Kelermorph. I cast Gut Shot targeting my opponent. How much damage does my "
        "opponent take?",
        3,
    ),
    (
        "I control Ghyrson Starn, Kelermorph. I cast Shock targeting my opponent. How much damage does my "
        "opponent take?",
        2,
    ),
    ("I control Hinata, Dawn-Crowned. My opponent casts Shock targeting me. How much does Shock cost?", 2),
    (
        "I control three Forests and no cards in hand. My opponent controls Island and has no cards in hand. I "
        "cast Balance. How many Forests do I control?",
        1,
    ),
    ("My opponent controls Hill Giant. I cast Gilded Drake targeting Hill Giant. Do I control Hill Giant?", "yes"),
    ("I cast Gilded Drake. Is it sacrificed?", "yes"),
    (
        "Hill Giant is in my graveyard. I cast Necromancy targeting Hill Giant. Then my opponent casts Disenchant "
        "targeting Necromancy. Is Hill Giant sacrificed?",
        "yes",
    ),
    ("Hill Giant is in my graveyard. I cast Necromancy targeting Hill Giant. Is Hill Giant sacrificed?", "no"),
    (
        "I control Keranos, God of Storms. The top card of my library is Shock. In my draw step, does Keranos trigger?",
        "yes",
    ),
    ("I control Crypt Rats. I activate it with X=2. How much life does my opponent lose?", 2),
    ("I cast Tempt with Vengeance with X=1 and my opponent accepts. How many tokens do I get?", 2),
    ("I control Darksteel Monolith. Can I cast Wurmcoil Engine for free?", "yes"),
    (
        "I control Serra's Emissary naming instant and Hill Giant. Can my opponent cast Shock targeting Hill Giant?",
        "no",
    ),
    ("I control Serra's Emissary naming instant. Can my opponent cast Shock targeting me?", "no"),
    ("I control Runed Halo naming Shock. Can my opponent cast Shock targeting me?", "no"),
    ("I cast True-Name Nemesis. Then can my opponent cast Shock targeting it?", "depends"),
    ("I have Rite of Flame in my graveyard. I cast a second Rite of Flame. How much mana do I get?", 3),
    (
        "I have Forest and no other cards in hand. My opponent casts Kroxa, Titan of Death's Hunger. How much "
        "life do I lose?",
        3,
    ),
    (
        "I have Shock and no other cards in hand. My opponent casts Kroxa, Titan of Death's Hunger. How much life "
        "do I lose?",
        0,
    ),
    (
        "I control Durnan of the Yawning Portal. The top card of my library is Hill Giant. I attack with Durnan "
        "and exile Hill Giant. In my second main phase I cast Hill Giant. How much does it cost?",
        3,
    ),
    (
        "I control Hill Giant. I cast Rancor targeting it, then Daybreak Coronet targeting Hill Giant. Then my "
        "opponent casts Disenchant targeting "
        "Rancor. Does Daybreak Coronet go to the graveyard?",
        "yes",
    ),
    ("I control Hill Giant. Can I cast Daybreak Coronet targeting it?", "no"),
    (
        "I control Ojer Axonil, Deepest Might. I cast Shock targeting my opponent. How much damage does my "
        "opponent take?",
        4,
    ),
    (
        "My opponent controls Leonin Arbiter. I control Forest and Island and no other lands. I cast Rampant "
        "Growth. Do I search my library?",
        "no",
    ),
    ("I control Forest. Can my opponent cast Cyclonic Rift targeting Forest?", "no"),
    (
        "I control Hill Giant. I cast Prismatic Lace targeting it, choosing black. Can my opponent cast Doom "
        "Blade targeting it?",
        "no",
    ),
    (
        "I control Quicksilver Elemental and Prodigal Pyromancer. I activate Quicksilver Elemental targeting "
        "Prodigal Pyromancer. Does Quicksilver Elemental die?",
        "no",
    ),
    ("Can I cast Mind Grind with X=0?", "no"),
    ("I control Tsabo's Web and a tapped Mutavault. In my next upkeep, is Mutavault tapped?", "yes"),
    ("I control Tsabo's Web and a tapped Forest. In my next upkeep, is Forest tapped?", "no"),
    (
        "Yuriko, the Tiger's Shadow is in my command zone. I attack with Memnite and my opponent doesn't block. "
        "I activate Yuriko. Is Memnite in my hand?",
        "yes",
    ),
]


@pytest.mark.parametrize(("question", "result"), CASES)
def test_the_wording_is_played(rule, question, result):
    assert rule(question).says(result)
