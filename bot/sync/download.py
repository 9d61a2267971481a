"""Fetches the rules and the policy from Wizards, and the cards and rulings from Scryfall."""

import hashlib
import html
import re
import urllib.error
import urllib.request
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from time import sleep
from urllib.parse import quote, unquote, urljoin, urlsplit

from pydantic import ValidationError

from bot.sync.errors import SyncError, Unchanged
from bot.sync.files import read_records, read_text
from bot.sync.folder import SourceFiles
from bot.sync.scryfall import BulkListing
from engine.library.errors import RuleBookError
from engine.library.policy_text import DOCUMENTS
from engine.library.rulebook import read_rule_book

# Scryfall refuses a request that lacks either of the first two.
_HEADERS = {
    "User-Agent": "Tablejudge/0.1 (a Discord bot for Magic rules questions)",
    "Accept": "application/json;q=0.9,*/*;q=0.8",
    "Accept-Encoding": "gzip",
}
_TIMEOUT = 60  # seconds of silence
_ATTEMPTS = 3
_PAUSE = 1.0  # seconds before another attempt
_PAUSE_WHEN_LIMITED = 30.0  # what Scryfall asks for after a 429
_LONGEST_PAUSE = 120.0  # a longer wait is left to whoever starts the next sync
_LONGEST_WAIT = 24 * 3600.0  # or one odd header would keep a bot on old data for good
_CHUNK = 1 << 16
_REPORT_EVERY = 5_000_000  # bytes
_LARGEST = 1 << 30  # bytes; several times the cards as one plain array
_TEXT_LINK = re.compile(r"""href\s*=\s*["']([^"'<>]+?\.txt(?:\?[^"'<>]*)?)["']""", re.I)
_PDF_LINK = re.compile(_TEXT_LINK.pattern.replace("txt", "pdf"), re.I)
_PDF_OPENING = 1024  # bytes, within which a PDF says that it is one


@dataclass(frozen=True, slots=True)
class Sources:
    scryfall_bulk_url: str
    rules_page_url: str
    rules_fallback_url: str
    policy_page_url: str = ""
    policy_fallback_url: str = ""  # followed by "mtr", "ipg" or "jar"


class _PassingError(Exception):
    """A failure that another attempt may not meet."""

    def __init__(self, reason: str, pause: float) -> None:
        super().__init__(reason)
        self.pause = pause


def download_sources(sources: Sources, folder: Path, progress: Callable[[str], None], unless: str = "") -> SourceFiles:
    """Raises `Unchanged`, before the large files are fetched, if there is nothing that the version `unless` lacks."""
    rules = _download_rules(sources, folder, progress)
    cards_url, rulings_url, updated = _bulk_urls(sources.scryfall_bulk_url, folder, progress)
    policy = tuple(_download_policy(sources, folder, progress))
    # A hash for each document, so that one which can't be had today is no change, but is one when it first arrives.
    contents = [rules.read_bytes() + f"{cards_url} {rulings_url} {updated}".encode(), *map(Path.read_bytes, policy)]
    hashes = [hashlib.sha256(content).hexdigest() for content in contents]
    if set(hashes) <= set(unless.split()):
        raise Unchanged
    cards, rulings = folder / "Scryfall's card file", folder / "Scryfall's rulings file"
    _fetch(cards_url, cards, "the cards", progress)
    _fetch(rulings_url, rulings, "the rulings", progress)
    return SourceFiles(rules, (cards,), (rulings,), policy, " ".join(hashes))


def _download_policy(sources: Sources, folder: Path, progress: Callable[[str], None]) -> Iterator[Path]:
    links: list[str] = []
    if sources.policy_page_url:
        try:
            page_url = _fetch(sources.policy_page_url, folder / "The policy page", "the policy page", progress)
            found = _PDF_LINK.findall(read_text(folder / "The policy page"))
            links = [urljoin(page_url, html.unescape(link).strip()) for link in found]
        except (SyncError, ValueError) as error:
            progress(str(error))
    for document, name in DOCUMENTS.items():
        fallback = sources.policy_fallback_url and f"{sources.policy_fallback_url.rstrip('/')}/{document.lower()}"
        for url in filter(None, [_policy_link(links, document), fallback]):
            path = folder / f"The {name}"
            try:
                _fetch(url, path, f"the {name}", progress)
                if "%PDF-" in read_text(path, _PDF_OPENING):
                    yield path
                    break
                progress(f"{url} is not a PDF.")
            except SyncError as error:
                progress(str(error))


def _policy_link(links: list[str], document: str) -> str | None:
    """The page also links translations, and addenda for special events."""

    def words(link: str) -> list[str]:
        return re.findall(r"[a-z]+", unquote(urlsplit(link).path).rpartition("/")[2].lower())

    name = DOCUMENTS[document].lower().removeprefix("magic ")
    named = [link for link in links if document.lower() in words(link) or name in " ".join(words(link))]
    return max(named, key=lambda link: ("en" in words(link), -len(words(link))), default=None)


def _download_rules(sources: Sources, folder: Path, progress: Callable[[str], None]) -> Path:
    page, book = folder / "The rules page", folder / "The rule book"

    def fetch_book(url: str) -> Path:
        _fetch(url, book, "the rules", progress)
        try:
            read_rule_book(read_text(book))
        except RuleBookError as error:
            raise SyncError(f"{url} is not the Comprehensive Rules: {error}.") from error
        return book

    try:
        page_url = _fetch(sources.rules_page_url, page, "the rules page", progress)
        return fetch_book(_rules_link(read_text(page), page_url))
    except SyncError as error:
        if not sources.rules_fallback_url:
            raise
        progress(f"{error} Trying the fallback.")
        try:
            return fetch_book(sources.rules_fallback_url)
        except SyncError as second:
            raise SyncError(f"{error} The fallback failed too. {second}", max(error.wait, second.wait)) from second


def _rules_link(page: str, page_url: str) -> str:
    links = [html.unescape(link).strip() for link in _TEXT_LINK.findall(page)]
    if not links:
        raise SyncError(f"{page_url} links no .txt file of the rules.")
    link = max(links, key=lambda link: ("rules" in link.lower(), re.findall(r"20\d{6}(?!\d)", link)))
    try:
        return urljoin(page_url, link)
    except ValueError as error:
        raise SyncError(f"{page_url} has a broken link to the rules.") from error


def _bulk_urls(url: str, folder: Path, progress: Callable[[str], None]) -> tuple[str, str, str]:
    """Where the cards and the rulings are, and when they were last updated."""
    path = folder / "Scryfall's list of files"
    _fetch(url, path, "Scryfall's list of files", progress)
    try:
        listing = BulkListing.model_validate({"data": list(read_records(path))})
    except (SyncError, ValidationError) as error:
        raise SyncError(f"{url} did not answer with Scryfall's list of bulk files.") from error
    urls = {file.type: file.jsonl_download_uri or file.download_uri for file in listing.data}
    cards, rulings = urls.get("oracle_cards"), urls.get("rulings")
    if not cards or not rulings:
        raise SyncError(f"{url} lists no download for {'rulings' if cards else 'oracle_cards'}.")
    return cards, rulings, " ".join(file.updated_at for file in listing.data if urls[file.type] in (cards, rulings))


def _fetch(url: str, path: Path, what: str, progress: Callable[[str], None]) -> str:
    """Saves the body as it is sent, gzipped or not, and gives the address that answered after any redirects."""
    progress(f"Downloading {what}")
    attempts_left = _ATTEMPTS
    while True:
        attempts_left -= 1
        try:
            with _request(url) as response:
                _save(response, path, what, progress)
                return response.url
        except _PassingError as error:
            if not attempts_left or error.pause > _LONGEST_PAUSE:
                when = f"in {error.pause / 60:,.0f} minutes" if error.pause > _LONGEST_PAUSE else "later"
                failure = f"Could not download {what} from {url}: {error}. Try again {when}."
                raise SyncError(failure, error.pause) from error
            progress(f"Could not download {what}: {error}. Trying again in {error.pause:.0f} s")
            sleep(error.pause)
        except (ValueError, HTTPException) as error:
            raise SyncError(f"Could not download {what} from {url}: {' '.join(str(error).split())}.") from error


def _request(url: str) -> HTTPResponse:
    # Most addresses come out of other downloads, and urllib would open file: ones too.
    if urlsplit(url).scheme not in ("http", "https"):
        raise ValueError("that is not an http or https address")
    # Wizards' link can hold a literal space.
    request = urllib.request.Request(quote(url, safe="%/:?&=#+,;@[]"), headers=_HEADERS)
    try:
        response: HTTPResponse = urllib.request.urlopen(request, timeout=_TIMEOUT)
    except urllib.error.HTTPError as error:
        error.close()
        reason = f"the server answered {error.code} {error.reason}".strip()
        if error.code != 429 and error.code < 500:
            raise ValueError(reason) from error
        usual = _PAUSE_WHEN_LIMITED if error.code == 429 else _PAUSE
        raise _PassingError(reason, _wait_asked(error.headers.get("Retry-After", "").strip(), usual)) from error
    except OSError as error:
        raise _PassingError(str(getattr(error, "reason", error)), _PAUSE) from error
    return response


def _wait_asked(retry_after: str, usual: float) -> float:
    """The header holds either seconds or a date."""
    try:
        if retry_after.isdecimal():
            return min(float(retry_after), _LONGEST_WAIT)
        seconds = (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError, OverflowError):
        return usual
    return min(max(seconds, usual), _LONGEST_WAIT)


def _save(response: HTTPResponse, path: Path, what: str, progress: Callable[[str], None]) -> None:
    promised, size = response.length, 0
    with path.open("wb") as file:
        while chunk := _read(response):
            file.write(chunk)
            size += len(chunk)
            if size > _LARGEST:
                raise ValueError("it is far larger than it should be")
            if size % _REPORT_EVERY < len(chunk):
                progress(f"Downloading {what}: {size / 1e6:.0f}{f' of {promised / 1e6:.0f}' if promised else ''} MB")
    if promised is not None and size < promised:
        raise _PassingError(f"it was cut off after {size:,} of {promised:,} bytes", _PAUSE)


def _read(response: HTTPResponse) -> bytes:
    try:
        return response.read(_CHUNK)
    except (OSError, HTTPException) as error:
        raise _PassingError("it was cut off", _PAUSE) from error
