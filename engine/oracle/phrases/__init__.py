"""The parts of speech of Oracle text, which effects and static abilities are built from."""
