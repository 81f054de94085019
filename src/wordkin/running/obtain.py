"""Obtain a registered source once, check it, and keep it in a cache that concurrent runs can share."""

import logging
import shutil
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from http.client import HTTPException, IncompleteRead
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import Any
from urllib.error import HTTPError

from wordkin.cache import cache_folder
from wordkin.errors import WordkinError
from wordkin.running.digests import file_sha256

RETRY_SECONDS = (1, 4, 15)

_TIMEOUT_SECONDS = 120
_LONGEST_PAUSE = 60  # seconds, whatever the server asks for
_PASSING_FAULTS = (408, 429, 500, 502, 503, 504)

log = logging.getLogger(__name__)

Fetch = Callable[[Path], object]


def obtain(source: str, files: Mapping[str, Mapping[str, Any]], mirror: Path | None, folder: Path) -> None:
    """Put each of the source's files in `folder`."""
    folder.mkdir(parents=True)
    for name, file in files.items():
        target, cached = folder / name, cache_folder() / "sources" / file["sha256"]
        mirrored, failures = f"{file.get('mirrored', source)}/{name}", []
        for place, fetch, remote in _places(file, cached, mirror and mirror / mirrored):
            try:
                fetch(target)
                _check(target, file["sha256"])
            except (OSError, HTTPException, PackageNotFoundError, subprocess.SubprocessError) as error:
                failures.append(f"{place}: {getattr(error, 'strerror', None) or error}")
                continue
            log.info("%s/%s: taken from %s", source, name, place)
            if remote:
                _keep(target, cached)
            break
        else:
            origin = file.get("url") or _in_package(file)
            raise WordkinError(
                f"cannot obtain {source}/{name} ({'; '.join(failures)}). Save {origin} "
                f"as {mirror or 'FOLDER'}/{mirrored}" + ("" if mirror else ", and set `mirror: FOLDER`")
            )


def _in_package(file: Mapping[str, Any]) -> str:
    kind = "python" if "python" in file else "debian"
    return "{path} of the {kind} package {package}".format(kind=kind.title(), **file[kind])


def _places(file: Mapping[str, Any], cached: Path, mirrored: Path | None) -> Iterator[tuple[str, Fetch, bool]]:
    """Where to look, nearest first: a name, a way to fetch, and whether that needs the network."""
    if mirrored:
        yield str(mirrored), partial(shutil.copyfile, mirrored), False
    if "python" in file:
        yield (
            f"the Python package {file['python']['package']}",
            partial(_from_python, **file["python"]),
            False,
        )
    if cached.exists():
        yield "the cache", partial(shutil.copyfile, cached), False
    if "debian" in file and (installed := Path("/", file["debian"]["path"])).exists():
        yield str(installed), partial(shutil.copyfile, installed), False
    if "debian" in file and shutil.which("apt-get"):
        yield f"Debian's {file['debian']['package']}", partial(_from_debian, **file["debian"]), True
    if "url" in file:
        yield "its address", partial(_download, url=file["url"]), True


def _from_python(target: Path, package: str, path: str) -> None:
    shutil.copyfile(str(distribution(package).locate_file(path)), target)


def _from_debian(target: Path, package: str, path: str) -> None:
    """Unpack one file of a package, with lists of our own, so that no root is needed."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "lists/partial").mkdir(parents=True)
        run = partial(subprocess.run, cwd=scratch, check=True, capture_output=True, timeout=_TIMEOUT_SECONDS)
        apt = ["apt-get", "-o", f"Dir::State::Lists={scratch}/lists", "-o", f"Dir::Cache={scratch}"]
        run([*apt, "update"], check=False)  # one dead repository need not stop the others
        run([*apt, "download", package])
        run(["dpkg-deb", "--extract", *Path(scratch).glob("*.deb"), "files"])
        shutil.copyfile(Path(scratch, "files", path), target)


def _download(target: Path, url: str) -> None:
    """A busy server or a dropped connection is tried again; a missing file or a missing network is not."""
    for pause in (*RETRY_SECONDS, None):
        try:
            with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response, target.open("wb") as file:
                shutil.copyfileobj(response, file)
                if missing := response.length:
                    raise IncompleteRead(b"", missing)
            return
        except (HTTPError, ConnectionError, IncompleteRead) as error:
            if pause is None or (isinstance(error, HTTPError) and error.code not in _PASSING_FAULTS):
                raise
            asked = error.headers.get("Retry-After", "") if isinstance(error, HTTPError) else ""
            seconds = min(int(asked), _LONGEST_PAUSE) if asked.isdecimal() else pause
            log.info("%s: %s; trying again in %g s", target.name, error, seconds)
            time.sleep(seconds)


def _check(path: Path, expected: str) -> None:
    if file_sha256(path) != expected:
        raise OSError(f"its SHA-256 is not {expected[:12]}…, so it is cut, corrupted or another version")


def _keep(path: Path, cached: Path) -> None:
    """A rename makes the file appear whole, whoever else is writing it."""
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            Path(shutil.copy(path, scratch)).replace(cached)
    except OSError as error:
        log.warning("%s is not kept for other runs: %s", path.name, error)
