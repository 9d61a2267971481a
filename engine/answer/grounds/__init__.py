"""Rules that a game applies without any step to show for it, and that a table may be arguing about.

That an anthem has left, or that a Jace has another name, changes nothing in the trace. Each finder looks for
such a fact in the finished game and gives its rule. They are cited after the rules of the deciding steps.
"""
