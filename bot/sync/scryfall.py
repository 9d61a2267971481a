"""Scryfall's records, checked and turned into the library's."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from engine.card import Card, Face
from engine.library.catalog import CatalogEntry, Kind

_Text = Annotated[str, Field(min_length=1)]

_KIND_BY_LAYOUT = {
    "planar": Kind.CASUAL,
    "scheme": Kind.CASUAL,
    "vanguard": Kind.CASUAL,
    "token": Kind.TOKEN,
    "double_faced_token": Kind.TOKEN,
    "emblem": Kind.TOKEN,
    "art_series": Kind.ART,
}
# For the layouts that Scryfall has yet to invent.
_KIND_BY_FIRST_TYPE = {"Token": Kind.TOKEN, "Emblem": Kind.TOKEN, "Card": Kind.ART}


class _Checked(BaseModel):
    # Any limit makes pydantic decode each string, and so refuse the lone surrogates that SQLite can't store.
    model_config = ConfigDict(str_max_length=100_000)


class BulkFile(_Checked):
    type: str
    jsonl_download_uri: str | None = None
    download_uri: str | None = None
    updated_at: str = ""


class BulkListing(_Checked):
    data: list[BulkFile]


class ScryfallRuling(_Checked):
    oracle_id: _Text
    source: str = "wotc"
    published_at: date
    comment: str

    @property
    def is_official(self) -> bool:
        """Scryfall files notes of its own among the rulings."""
        return self.source == "wotc" and bool(self.comment.strip())


class _Images(_Checked):
    normal: str | None = None


class ScryfallFace(_Checked):
    name: _Text
    oracle_id: str | None = None
    layout: str | None = None
    mana_cost: str | None = None
    type_line: str | None = None
    oracle_text: str | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    color_indicator: list[str] | None = None
    image_uris: _Images | None = None

    def face(self) -> Face:
        return Face(
            self.name,
            self.mana_cost or "",
            self.type_line or "",
            self.oracle_text or "",
            self.power,
            self.toughness,
            self.loyalty,
            self.defense,
            _letters(self.color_indicator),
        )


class ScryfallCard(ScryfallFace):
    layout: _Text
    card_faces: list[ScryfallFace] | None = None
    color_identity: list[str] | None = None
    keywords: list[str] | None = None
    legalities: dict[str, str] | None = None
    edhrec_rank: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    scryfall_uri: str | None = None

    def entry(self) -> CatalogEntry:
        printed: list[ScryfallFace] = self.card_faces or [self]
        name, layout = self.name, self.layout
        faces = tuple(side.face() for side in printed)
        if layout == "reversible_card":
            # One card printed on both sides; its own layout and id are on the faces.
            faces = tuple({face.name: face for face in faces}.values())
            name, layout = " // ".join(face.name for face in faces), printed[0].layout or "normal"
        card = Card(
            name,
            faces,
            layout,
            self.oracle_id or printed[0].oracle_id or "",
            self.edhrec_rank,
            _letters(self.color_identity),
            (self.scryfall_uri or "").partition("?")[0],
        )
        images = (side.image_uris.normal for side in (self, *printed) if side.image_uris)
        return CatalogEntry(
            card,
            _kind(card),
            tuple(self.keywords or ()),
            self.legalities or {},
            tuple(dict.fromkeys(filter(None, images))),
        )


def _kind(card: Card) -> Kind:
    first_type = card.faces[0].type_line.partition(" ")[0]
    kind = _KIND_BY_LAYOUT.get(card.layout) or _KIND_BY_FIRST_TYPE.get(first_type)
    return kind or (Kind.REBALANCED if card.name.startswith("A-") else Kind.CARD)


def _letters(colors: list[str] | None) -> str:
    return "".join(color for color in "WUBRG" if color in colors) if colors else ""
