"""A short way to tell a game from its start."""

MAIN = "On turn 1, in the first main phase,"


def played(rule, board, *actions, until="the end step of turn 1"):
    steps = " ".join(f"{action}." if action.startswith("On turn") else f"{MAIN} {action}." for action in actions)
    return rule(
        f"A new game: Alice goes first. {board}. There are no other cards. {steps} What is the board after {until}?"
    )
