"""Playing a situation: setting the table, taking its actions, and trying each open choice."""
