"""Tap, untap, attach, regenerate and transform."""

from engine.abilities.effects.permanents import Attach, Regenerate, Tap, Transform, Untap
from engine.oracle.grammar import ACTION

ACTION.add("tap <objects>", Tap)
ACTION.add("untap <objects>", Untap)
ACTION.add("attach <objects> to <objects>", Attach)
ACTION.add("regenerate <objects>", Regenerate)
ACTION.add("transform <objects>", Transform)
