"""Exiling, discarding, sacrificing and returning cards."""

PRIEST = (
    "Alice controls 3 [[Plains]]. Alice has [[Banisher Priest]] in hand. "
    "Bob controls [[Mountain]] and [[Grizzly Bears]]. Bob has [[Shock]] in hand."
)


def test_a_card_stays_exiled_while_its_keeper_stays(play):
    table = play(PRIEST, "Alice casts [[Banisher Priest]].").table
    assert table.player("Bob").exile == ("Grizzly Bears",)


def test_a_card_comes_back_when_its_keeper_leaves(play):
    story = (
        "Alice casts [[Banisher Priest]]. Once the stack is empty, Bob casts [[Shock]] targeting [[Banisher Priest]]."
    )
    ruled = play(PRIEST, story)
    assert [p.name for p in ruled.table.player("Bob").battlefield] == ["Mountain", "Grizzly Bears"]
    assert "610.3" in ruled.rules


def test_a_card_exiled_from_a_hand_goes_back_there(play):
    setup = (
        "Alice controls 2 [[Swamp]] and [[Mountain]]. Alice has [[Brain Maggot]] and [[Shock]] in hand. "
        "Bob has [[Fog]] and [[Forest]] in hand."
    )
    assert play(setup, "Alice casts [[Brain Maggot]].").table.player("Bob").exile == ("Fog",)
    story = "Alice casts [[Brain Maggot]]. Once the stack is empty, Alice casts [[Shock]] targeting [[Brain Maggot]]."
    assert play(setup, story).table.player("Bob").hand == ("Fog", "Forest")


def test_the_caster_picks_from_a_revealed_hand(play):
    setup = "Alice controls [[Swamp]]. Alice has [[Duress]] in hand. Bob has [[Fog]] and [[Grizzly Bears]] in hand."
    assert play(setup, "Alice casts [[Duress]] targeting Bob.").table.player("Bob").graveyard == ("Fog",)


def test_every_card_with_the_chosen_name_is_discarded(play):
    setup = "Alice controls [[Swamp]]. Alice has [[Cabal Therapy]] in hand. Bob has 2 [[Fog]] and [[Forest]] in hand."
    ruled = play(setup, "Alice casts [[Cabal Therapy]] targeting Bob.")
    assert {table.player("Bob").graveyard for table in ruled.tables} == {("Fog", "Fog"), ()}


def test_hands_and_graveyards_are_shuffled_in(play):
    setup = "Alice controls 3 [[Island]]. Alice has [[Timetwister]] in hand. Bob has [[Island]] in graveyard."
    table = play(setup, "Alice casts [[Timetwister]].").table
    assert (table.player("Bob").graveyard, len(table.player("Bob").hand)) == ((), 7)


def test_each_player_keeps_one_and_the_rest_are_destroyed(play):
    setup = (
        "Alice controls 4 [[Plains]] and 2 [[Grizzly Bears]]. Alice has [[Divine Reckoning]] in hand. "
        "Bob controls 3 [[Hill Giant]]."
    )
    table = play(setup, "Alice casts [[Divine Reckoning]].").table
    assert (len(table.permanents("Grizzly Bears")), len(table.permanents("Hill Giant"))) == (1, 1)


def test_one_permanent_can_be_kept_as_two_types(play):
    setup = "Alice controls 4 [[Plains]]. Alice has [[Cataclysm]] in hand. Bob controls 3 [[Ornithopter]]."
    ruled = play(setup, "Alice casts [[Cataclysm]].")
    assert {len(table.permanents("Ornithopter")) for table in ruled.tables} == {1, 2}


def test_an_edict_for_the_greatest_power_takes_that_one(play):
    setup = (
        "Alice controls [[Plains]], [[Swamp]] and [[Mountain]]. Alice has [[Crackling Doom]] in hand. "
        "Bob controls [[Hill Giant]] and [[Grizzly Bears]]."
    )
    assert play(setup, "Alice casts [[Crackling Doom]].").table.player("Bob").graveyard == ("Hill Giant",)


def test_a_player_who_cant_be_made_to_sacrifice_doesnt(rule):
    question = (
        "My opponent controls Sigarda, Host of Herons. I cast Diabolic Edict targeting my opponent. Does Sigarda die?"
    )
    assert rule(question).says("no", "101.2")


def test_that_player_is_the_owner_of_what_was_returned(play):
    setup = "Alice controls 2 [[Island]] and [[Swamp]]. Alice has [[Recoil]] in hand. Bob controls [[Hill Giant]]."
    table = play(setup, "Alice casts [[Recoil]] targeting [[Hill Giant]].").table
    assert table.player("Bob").graveyard == ("Hill Giant",)


ANIMATE = (
    "Alice controls 2 [[Swamp]] and 2 [[Forest]]. Alice has [[Animate Dead]] and [[Naturalize]] in hand. "
    "Bob has [[Hill Giant]] in graveyard."
)


def test_an_aura_can_bring_back_the_card_that_it_enchants(play):
    story = "Alice casts [[Animate Dead]] targeting [[Hill Giant]]."
    assert play(ANIMATE, story).table.size("Hill Giant") == (2, 3)
    story += " Once the stack is empty, Alice casts [[Naturalize]] targeting [[Animate Dead]]."
    assert play(ANIMATE, story).table.player("Bob").graveyard == ("Hill Giant",)


def test_targets_from_a_single_graveyard_come_from_one(play):
    setup = "Alice controls 2 [[Swamp]]. Alice has [[Decompose]] in hand. Alice has [[Fog]] in graveyard. "
    ruled = play(setup + "Bob has [[Opt]] in graveyard.", "Alice casts [[Decompose]].")
    exiled = {table.player("Alice").exile + table.player("Bob").exile for table in ruled.tables}
    assert exiled == {(), ("Fog",), ("Opt",)}


def test_a_total_that_cant_be_reached_cant_be_paid(play):
    setup = "Alice controls [[Island]] and [[Hill Giant]]. Alice has [[Phyrexian Dreadnought]] in hand."
    table = play(setup, "Alice casts [[Phyrexian Dreadnought]].").tables
    assert not any(one.permanents("Phyrexian Dreadnought") for one in table)


def test_only_what_was_destroyed_counts_as_destroyed_this_way(play):
    setup = "Alice controls 5 [[Plains]]. Alice has [[Fumigate]] in hand. "
    setup += "Bob controls [[Hill Giant]] and [[Darksteel Myr]]."
    assert play(setup, "Alice casts [[Fumigate]].").table.player("Alice").life == 21


def test_two_cards_are_discarded_in_one_event(play):
    setup = "Alice controls [[Mountain]] and [[Magmakin Artillerist]]. Alice has [[Faithless Looting]] in hand."
    assert play(setup, "Alice casts [[Faithless Looting]].").table.player("Bob").life == 18


def test_nothing_is_exiled_if_the_keeper_left_first(play):
    story = "Alice casts [[Banisher Priest]]. In response to the trigger, Bob casts [[Shock]] targeting it."
    ruled = play(PRIEST, story)
    assert ruled.table.player("Bob").exile == () and "610.3b" in ruled.rules


def test_cards_in_graveyards_can_be_kept_from_entering(play):
    setup = "Alice controls 4 [[Swamp]] and [[Grafdigger's Cage]]. Alice has [[Zombify]] in hand. "
    story = "Alice casts [[Zombify]] targeting [[Hill Giant]]."
    assert not play(setup + "Alice has [[Hill Giant]] in graveyard.", story).table.permanents("Hill Giant")


def test_a_player_with_nothing_to_sacrifice_discards(play):
    setup = "Alice controls 3 [[Swamp]]. Alice has [[Plaguecrafter]] and [[Opt]] in hand. Bob has [[Fog]] in hand."
    table = play(setup, "Alice casts [[Plaguecrafter]].").table
    assert (table.player("Alice").graveyard, table.player("Bob").graveyard) == (("Plaguecrafter",), ("Fog",))


def test_only_what_died_this_turn_is_returned(play):
    setup = (
        "Alice controls 2 [[Mountain]], [[Gleancrawler]] and [[Grizzly Bears]]. Alice has [[Shock]] in hand. "
        "Alice has [[Hill Giant]] in graveyard."
    )
    table = play(setup, "Alice casts [[Shock]] targeting [[Grizzly Bears]].", "end step of turn 1").table
    assert table.player("Alice").hand == ("Grizzly Bears",)


def test_a_named_card_cant_be_cast(rule):
    assert rule("I cast Meddling Mage naming Lightning Bolt. Can my opponent cast Lightning Bolt?").says("no", "601.3")


def test_an_unstated_name_gives_no_verdict(rule):
    question = "I control Pithing Needle. My opponent controls Prodigal Sorcerer. Can they activate Prodigal Sorcerer?"
    assert rule(question).declines("which card was named")


def test_a_card_can_be_cast_while_it_remains_exiled(play):
    setup = "Alice controls 10 [[Swamp]]. Alice has [[Heartless Conscription]] in hand. Bob controls [[Grizzly Bears]]."
    story = "Alice casts [[Heartless Conscription]]. Once the stack is empty, Alice casts [[Grizzly Bears]]."
    assert "Grizzly Bears" in [p.name for p in play(setup, story).table.player("Alice").battlefield]


def test_a_spell_countered_this_way_goes_elsewhere(play_turn):
    ruled = play_turn(
        "Alice controls [[Mountain]]. Alice has [[Shock]] in hand. Bob controls 2 [[Island]]. "
        "Bob has [[Remand]] in hand.",
        "Alice casts [[Shock]] targeting Bob. In response, Bob casts [[Remand]] targeting [[Shock]].",
    )
    assert "Shock" in ruled.table.player("Alice").hand
