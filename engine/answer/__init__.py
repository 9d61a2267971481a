"""From the outcomes of a situation to a verdict, its steps and its citations."""
