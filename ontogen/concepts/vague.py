"""Nouns of general English that name no subject of their own, in any field."""

from __future__ import annotations

from ontogen.text.lexicon import word_set
from ontogen.text.patterns import GROUP_NOUNS, KIND_NOUNS

EMPTY = word_set(
    """thing stuff lot kind sort way fact sake chapter appendix fig year month week day hour minute
    decade century weekend night morning afternoon evening monday tuesday wednesday thursday friday
    saturday sunday percent cent dozen ml mg kg km cm mm mr mrs ms dr plenty couple handful
    remainder majority importance presence absence existence respect regard whole"""
)
"""No term has one of these as its head: "last year", "similar thing"."""

_TOO_GENERAL = word_set(
    """part portion piece component element aspect feature characteristic property item entity
    object unit member level degree extent amount quantity total sum proportion percentage share
    size case situation circumstance context issue question point idea concept notion term name word
    reason cause effect result outcome consequence finding role purpose aim goal objective use need
    change increase decrease rise fall reduction difference relation relationship factor basis means
    manner time period stage phase step end start beginning side top bottom middle center area place
    position order line figure table section detail view look turn move course hand other one people
    person man woman possibility ability advantage benefit problem option choice alternative focus
    source example instance matter sense addition contrast comparison conclusion summary moment
    introduction overview background page attempt effort work study paper report evidence data
    information value measure"""
)
VAGUE = EMPTY | _TOO_GENERAL | (KIND_NOUNS | GROUP_NOUNS) - {"family", "species", "host"}
"""A compound with one of these can be a term ("price level"), but it is not put under it."""

ROLES = word_set(
    """giant rival favorite hit success failure target threat priority concern opportunity challenge
    candidate nominee winner loser key substitute replacement exception requirement contributor
    participant subject topic theme event activity action condition state affair bit run shift
    content input output"""
)
"""Anything can be one of these for a while, so they are concepts but nothing's parent."""
