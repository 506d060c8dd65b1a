"""One HTML file that holds the template's text, the styles, the scripts and the data."""

from __future__ import annotations

import json
from base64 import b64encode
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ontogen.errors import InputError, OutputError
from ontogen.files import check_writable, write_whole
from ontogen.ontology import Ontology
from ontogen.outline import outline
from ontogen.rdf.read import load
from ontogen.report.data import page_data
from ontogen.report.names import addresses
from ontogen.report.overview import confidence_charts, totals
from ontogen.report.queue import DOUBTFUL_BELOW, KINDS, review_queue

_FOLDER = Path(__file__).parent
_STYLES = ("base", "frame", "overview", "lists", "concept")
# The scripts share one scope, and each needs only those before it in order to load.
_SCRIPTS = (
    *("dom", "ontology", "decisions", "draft", "checks", "journal", "search", "dialogs"),
    *("actions", "download", "list", "statements", "diagram", "concept", "tree", "review"),
    *("ledger", "main"),
)


def write_report(source: Path, page: Path) -> None:
    """Write the report on the ontology in `source`."""
    check_writable(page)
    if page.exists() and source.exists() and page.samefile(source):
        raise OutputError(f"The page would replace {source}. Give another name, such as page.html.")
    ontology = load(source)
    if not ontology.concepts and not ontology.retired:
        raise InputError(f"{source} has no concepts. Give a SKOS or OWL file.")
    if ontology.run is None and ontology.iri == Ontology.iri:  # the file does not name itself
        ontology = replace(ontology, iri="", title=source.name)
    write_whole(page, render(ontology).encode())


def render(ontology: Ontology) -> str:
    """The page. The same ontology always gives the same text."""
    top = outline(ontology)
    queue = review_queue(ontology, top.descendants)
    waiting = Counter(item.kind for item in queue)
    data = json.dumps(page_data(ontology, top, queue), ensure_ascii=False, separators=(",", ":"))
    script = '"use strict";\n' + _joined("scripts", _SCRIPTS, "js")
    templates = Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["figure"] = "{:,}".format
    return templates.get_template("page.html").render(
        ontology=ontology,
        concepts={concept.iri: concept for concept in ontology.concepts},
        hrefs={iri: "#" + quote(name, safe="") for iri, name in addresses(ontology).items()},
        top=top,
        totals=totals(ontology),
        charts=confidence_charts(ontology),
        doubtful_below=DOUBTFUL_BELOW,
        kinds={kind: (title, waiting[kind]) for kind, title in KINDS.items() if waiting[kind]},
        style=_joined("styles", _STYLES, "css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        # Without "<", no text can close the element or open a comment in it.
        data=data.replace("<", "\\u003c"),
    )


def _joined(folder: str, names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_FOLDER / folder / f"{name}.{suffix}").read_text("utf-8") for name in names)
