"""A short way to tell a game from its start."""

LATER = "On turn 1, in the second main phase,"
MAIN = "On turn 1, in the first main phase,"


def played(rule, board, *actions, until="the end step of turn 1"):
    steps = " ".join(f"{action}." if action.startswith("On turn") else f"{MAIN} {action}." for action in actions)
    start = f"A new game: Alice goes first. {board}. Bob is at 20 life. There are no other cards."
    return rule(f"{start} {steps} What is the board after {until}?")
