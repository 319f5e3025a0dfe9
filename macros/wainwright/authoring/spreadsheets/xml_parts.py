"""Reads one XML part of a workbook, which is a ZIP file of them."""

from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile


def read_part(archive: ZipFile, name: str) -> Element:
    """Names lose their namespaces, which are all that tells Strict Open XML from the usual kind."""
    root = fromstring(archive.read(name))
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    return root


def attributes(parent: Element, path: str) -> dict[str, str]:
    """Those of the first element at the path, if there is one."""
    found = parent.find(path)
    return {} if found is None else found.attrib
