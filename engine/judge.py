"""The one door to the engine: `Judge(library).ask(question)`."""
