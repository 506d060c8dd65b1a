"""Small files of each format, and a corpus read from them."""

import io
import zipfile

from ontogen.corpus.read import read_corpus
from ontogen.settings import Settings

PUMP = "The café's gear pump leaks, and the seal is worn; it costs £30."
VALVE = 'He said "check the relief valve" before the first test.'
PIPE = "Pipes such as copper pipes, lead pipes and others wear out."
TEXTS = [PUMP, VALVE, PIPE]


def write(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def documents(*sources, **settings):
    with read_corpus(sources, Settings(**settings)) as corpus:
        return list(corpus)


def texts(*sources, **settings):
    """The text of each document by its id."""
    return {document.id: document.text for document in documents(*sources, **settings)}


def blocks(path):
    """The blocks of a file's one document, with white space collapsed."""
    [document] = documents(path)
    return [" ".join(block.split()) for block in document.text.split("\n\n") if block.strip()]


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def pdf(*pages, encrypted=False):
    """A PDF from pages of (height, text) or (height, text, font, size); font "C" is Courier."""

    def shown(height, text, font="T", size=10):
        return f"BT /{font} {size} Tf 72 {height} Td <{text.encode('cp1252').hex()}> Tj ET"

    font = "<</Type/Font/Subtype/Type1/BaseFont/{}/Encoding/WinAnsiEncoding>>".format
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        content = "\n".join(shown(*line) for line in page) or "0 0 99 99 re f"
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"/Resources<</Font<</T {font('Times-Roman')}/C {font('Courier')}>>>>>>",
            f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        ]
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>/ID[<00><00>]"
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer\n<</Size {len(objects) + 1}/Root 1 0 R{lock if encrypted else ''}>>"
    return f"{body}{table}{trailer}\nstartxref\n{len(body)}\n%%EOF\n".encode()
