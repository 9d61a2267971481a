"""Reads an embed as a player would see it."""

from markdown_it import MarkdownIt


def markdown_of(embed):
    fields = [text for field in embed.fields for text in (field.name, field.value)]
    return "\n".join(filter(None, [embed.title, embed.description, *fields, embed.footer.text]))


def as_shown(markdown):
    """The characters on the screen, by a Markdown parser that is not ours."""
    pieces = []
    for block in MarkdownIt().enable("strikethrough").parse(markdown):
        pieces += ["\n" if token.type.endswith("break") else token.content for token in block.children or ()]
        pieces.append("\n" * (block.type == "inline"))
    return "".join(pieces).replace("\N{ZERO WIDTH SPACE}", "").strip()


def assert_within_limits(embed):
    def units(text):
        return len((text or "").encode("utf-16-le")) // 2

    assert 0 < units(embed.title) <= 256
    assert units(embed.description) <= 4096
    assert len(embed.fields) <= 25
    assert all(0 < units(field.name) <= 256 and 0 < units(field.value) <= 1024 for field in embed.fields)
    assert units(embed.footer.text) <= 2048
    assert units(markdown_of(embed)) <= 6000
