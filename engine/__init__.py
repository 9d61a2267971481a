"""The rules engine: text in, an Answer out. No Discord, no network, no asyncio."""
