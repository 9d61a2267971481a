"""Slash commands: each parses its options, calls one service and sends one reply."""
