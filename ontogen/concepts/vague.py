"""Nouns of general English that name no subject of their own, in any field."""

from __future__ import annotations

from ontogen.text.patterns import GROUP_NOUNS, KIND_NOUNS


def _nouns(text: str) -> frozenset[str]:
    return frozenset(text.split())


EMPTY = _nouns(
    "thing stuff lot bit kind sort way example instance fact matter sense sake addition contrast "
    "comparison conclusion summary introduction overview background chapter page appendix fig "
    "year month week day hour minute decade weekend night morning afternoon evening moment "
    "monday tuesday wednesday thursday friday saturday sunday percent cent dozen ml mg kg km cm mm "
    "mr mrs ms dr plenty couple handful remainder majority importance presence absence existence "
    "respect regard despite whole"
)
"""No term has one of these as its head: "last year", "similar thing"."""

VAGUE = (
    EMPTY
    | (KIND_NOUNS | GROUP_NOUNS) - {"family", "species", "host"}
    | _nouns(
        "part portion piece component element aspect feature characteristic property item entity "
        "object unit member level degree extent amount quantity total sum proportion percentage "
        "share size case situation circumstance context issue question point idea concept notion "
        "term name word reason cause effect result outcome consequence finding role purpose aim "
        "goal objective use need change increase decrease rise fall reduction difference "
        "relation relationship factor basis means manner time period stage phase step end start "
        "beginning side top bottom middle center area place position order line figure table "
        "section detail view look turn move course hand other one people person man woman "
        "possibility ability advantage benefit problem option choice alternative focus source "
        "attempt effort work study paper report evidence data information value measure"
    )
)
"""A compound with one of these can be a term ("price level"), but it is not put under it."""
