"""What the bot sends to Discord: embeds, pages, buttons and apologies."""
