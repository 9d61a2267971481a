"""The tournament documents, from PDFs."""

import io
import re

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

from bot.data_folder import library_path
from bot.sync import Sources, Unchanged, sync
from engine.library.library import Library


def pdf(title, effective="May 3, 2031"):
    lines = [title, f"Effective {effective}", "1. Moths ........ 2", "1. Moths", "1.1 Wings"]
    lines += ["A moth that has been near a lamp for the whole of a round may not", "fly again.", "2. Rest at once."]
    lines += ["1.2 Lamps", "Lamps are hot."]
    writer = PdfWriter()
    page, content = writer.add_blank_page(600, 800), DecodedStreamObject()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    fonts = DictionaryObject(
        {NameObject("/F"): DictionaryObject({NameObject(k): NameObject(v) for k, v in font.items()})}
    )
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
    content.set_data(f"BT /F 10 Tf 14 TL 20 780 Td {' T* '.join(f'({line}) Tj' for line in lines)} ET".encode())
    page.replace_contents(content)
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def policy_in(data_dir):
    with Library.open(library_path(data_dir)) as library:
        return library.policy()


@pytest.fixture
def sync_with(invented, tmp_path):
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / "rules.txt").write_text(invented.rules, encoding="utf-8")
    (folder / "cards.jsonl").write_text(invented.lines(invented.cards), encoding="utf-8")

    def run(**pdfs):
        for name, content in pdfs.items():
            (folder / f"{name}.pdf").write_bytes(content)
        progress = []
        return sync(tmp_path, folder=folder, sources=Sources("", "", ""), progress=progress.append), progress

    return run


def test_sections_are_told_from_lists_and_lines_are_joined(sync_with, tmp_path):
    sync_with(old=pdf("Tournament Rules", "May 3, 2020"), new=pdf("Tournament Rules"))
    chapter, wings, lamps = policy_in(tmp_path)
    assert [(s.document, s.number, s.title) for s in (chapter, lamps)] == [
        ("MTR", "1", "Moths"),
        ("MTR", "1.2", "Lamps"),
    ]
    assert wings.text.endswith("may not fly again.\n2. Rest at once.")
    assert wings.effective == "2031-05-03"


@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>", pdf("Tournament Rules")[:400], pdf("A Cookbook")])
def test_a_pdf_that_cannot_be_read_is_reported_and_the_rest_is_synced(sync_with, content):
    report, progress = sync_with(bad=content, good=pdf("Infraction Procedure Guide"))
    assert (report.cards, report.policy) == (20, ("IPG",))
    assert any(line.startswith("Left out bad.pdf") for line in progress)


def test_a_document_that_cannot_be_had_is_kept_from_the_old_library(sync_with, tmp_path):
    sync_with(mtr=pdf("Tournament Rules"))
    before = policy_in(tmp_path)
    sync_with(mtr=b"damaged")
    assert policy_in(tmp_path) == before != ()


def test_documents_are_downloaded_from_the_page_or_else_the_fallback(server, tmp_path):
    server.pages |= {
        "/policy": b'<a href="/MTG_MTR_2031_DE.pdf"></a><a href="/MTG_MTR 2031_EN.pdf"></a><a href="/MTG_IPG.pdf"></a>',
        "/MTG_MTR%202031_EN.pdf": pdf("Tournament Rules"),
        "/MTG_IPG.pdf": b"<html>Moved</html>",
        "/link/ipg": pdf("Infraction Procedure Guide"),
    }
    sources = Sources(*(f"{server.url}/{path}" for path in ("bulk", "rules", "fallback", "policy", "link")))
    report = sync(tmp_path, folder=None, sources=sources, progress=server.progress.append)
    assert (report.cards, report.policy) == (20, ("MTR", "IPG"))
    assert any("Judging at Regular" in line and "404" in line for line in server.progress)


@pytest.fixture
def refresh(server, tmp_path):
    """The bot's daily look at the publishers, with the Tournament Rules that it is given, or a 404 for them."""

    def run(content=(404, {}, b"")):
        server.pages["/link/mtr"] = content
        sources = Sources(f"{server.url}/bulk", f"{server.url}/rules", "", "", f"{server.url}/link")
        return sync(tmp_path, folder=None, sources=sources, progress=server.progress.append, if_changed=True)

    return run


def test_a_new_edition_of_a_document_is_enough_for_a_refresh(refresh, tmp_path):
    refresh(pdf("Tournament Rules"))
    refresh(pdf("Tournament Rules", "June 6, 2031"))
    assert policy_in(tmp_path)[0].effective == "2031-06-06"


def test_a_document_that_could_not_be_had_is_taken_at_the_next_refresh(refresh):
    assert refresh().policy == ()
    assert refresh(pdf("Tournament Rules")).policy == ("MTR",)


def test_the_same_document_or_a_day_without_it_is_no_change(refresh):
    refresh(content := pdf("Tournament Rules"))
    with pytest.raises(Unchanged):
        refresh(content)
    with pytest.raises(Unchanged):
        refresh()


def test_the_real_documents_have_every_section_of_their_contents(library, real_data):
    sections = {(section.document, section.number): section for section in library.policy()}
    for document in ("MTR", "IPG"):
        (path,) = (real_data / "current").glob(f"{document}*.pdf")
        contents = "\n".join(page.extract_text() for page in PdfReader(path).pages[:3])
        listed = re.findall(r"(?m)^\s*(\d+\.\d+)\.?\s.*\.{5}", contents)
        assert len(listed) > 20
        assert [number for held, number in sections if held == document and "." in number] == listed
    assert sections["IPG", "3.1"].text.startswith("Penalty: Game Loss\nDefinition\n")
    assert sum(section.title.startswith("A player") for section in library.policy()) == 5
