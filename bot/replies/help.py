"""What `/help` says. Every example is tested against the engine, with the starter library."""

import discord

from bot.replies.markdown import escape

EXAMPLES = {
    "Can I?": "I cast Llanowar Elves. Can I tap it for mana this turn?",
    "How many?": "I control Vizier of Remedies and cast Grim Poppet. How many -1/-1 counters does it enter with?",
    "Does it trigger?": "My opponent controls Manabarbs. I tap a Forest for mana. Does Manabarbs trigger?",
    "Does it die?": "I attack with Hill Giant. My opponent blocks with Grizzly Bears. Does Hill Giant die?",
    "What happens?": "Alice controls Kitchen Finks. Bob casts Murder targeting it. What happens?",
}


def help_embed() -> discord.Embed:
    embed = discord.Embed(
        title="Ask the judge",
        description=(
            "Type `/judge`, then say who controls what, what happens, and what you want to know. "
            "I play it out by the rules. If I can't, I say so and show the rules that may help."
        ),
        colour=discord.Colour.blue(),
    )
    for kind, example in EXAMPLES.items():
        embed.add_field(name=kind, value=f"> {escape(example)}", inline=False)
    embed.add_field(
        name="Then",
        value=(
            "• Check **How I read it**, and press **Edit** if I got it wrong.\n"
            "• **Save** keeps an answer; `/scenario search` finds it again.\n"
            "• To judge a message, hold or right-click it, then **Apps > Judge this**.\n"
            "• `/card`, `/rulings`, `/rule`, `/define` and `/policy` look things up.\n"
            "• `/table` sets your usual format. `/forget` erases what I hold about you."
        ),
        inline=False,
    )
    return embed
