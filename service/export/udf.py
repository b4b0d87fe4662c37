"""The letter as an unsigned UYAP document: one block of text, and runs that cover it without a gap."""

import io
import zipfile

from lxml import etree

from service.export import layout

_ALIGN = {"left": "0", "centre": "1", "right": "2", "justify": "3"}
# Colours are Java's signed ARGB integers.
_RED, _YELLOW = "-65536", "-256"
_STYLE = "hvl-default"


def write_udf(sheet: layout.Sheet) -> bytes:
    root = etree.Element("template", format_id="1.8")
    content = etree.SubElement(root, "content")
    margins = {f"{side}Margin": _points(layout.MARGIN) for side in ("left", "right", "top", "bottom")}
    page = {"mediaSizeName": "1", "paperOrientation": "1", "headerFOffset": "20.0", "footerFOffset": "20.0"}
    etree.SubElement(etree.SubElement(root, "properties"), "pageFormat", page | margins)
    elements = etree.SubElement(root, "elements", resolver=_STYLE)
    text = _Text()
    grade = [layout.TextBlock(sheet.secrecy, "centre", red=True)] if sheet.secrecy else []
    for line in grade:
        text.add(etree.SubElement(elements, "header"), line)
    for block in sheet.body:
        if isinstance(block, layout.TextBlock):
            text.add(elements, block)
        else:
            text.add_table(elements, block)
    footer = etree.SubElement(elements, "footer")
    for line in [layout.TextBlock(layout.DRAFT_NOTICE, "centre"), *map(layout.TextBlock, sheet.contact), *grade]:
        text.add(footer, line, layout.FOOTER_SIZE)
    styles = etree.SubElement(root, "styles")
    etree.SubElement(styles, "style", name=_STYLE, family=layout.FONT_FAMILY, size=str(layout.FONT_SIZE))
    # lxml splits a literal `]]>`, which a blank followed by `>` would make.
    content.text = etree.CDATA("".join(text.pieces))
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("content.xml", etree.tostring(root, encoding="UTF-8", xml_declaration=True))
    return stream.getvalue()


class _Text:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._offset = 0

    def add(self, parent: etree._Element, block: layout.TextBlock, size: int = layout.FONT_SIZE) -> None:
        for _ in range(block.gap):
            self.add(parent, layout.TextBlock(""))
        paragraph = etree.SubElement(parent, "paragraph", _shape(block))
        for piece, blank in layout.runs(layout.tabbed(block) + "\n"):
            length = len(piece.encode("utf-16-le")) // 2
            run = {"startOffset": str(self._offset), "length": str(length), "family": layout.FONT_FAMILY}
            colours = ({"background": _YELLOW} if blank else {}) | ({"foreground": _RED} if block.red else {})
            etree.SubElement(paragraph, "content", run | colours, size=str(size))
            self.pieces.append(piece)
            self._offset += length

    def add_table(self, parent: etree._Element, block: layout.Columns | layout.Table) -> None:
        rows = block.cells()
        count, border = len(rows[0]), "borderCell" if isinstance(block, layout.Table) else "borderNone"
        shape = {"tableName": "Sabit", "columnCount": str(count), "columnSpans": ",".join(["100"] * count)}
        table = etree.SubElement(parent, "table", shape, border=border)
        for number, cells in enumerate(rows, 1):
            row = etree.SubElement(table, "row", rowName=f"row{number}", rowType="dataRow")
            for lines in cells:
                cell = etree.SubElement(row, "cell")
                for line in lines:
                    self.add(cell, layout.TextBlock(line))


def _shape(block: layout.TextBlock) -> dict[str, str]:
    shape = {"Alignment": _ALIGN[block.align], "RightIndent": _points(block.right)}
    if not block.label:
        return shape | {"LeftIndent": _points(block.left), "FirstLineIndent": _points(block.first_line)}
    # A stop is `position:alignment:leader`, where alignment 1 is right.
    stops = f"{_points(layout.COLON_AT)}:0:0" + (f",{_points(layout.TEXT_WIDTH - 2)}:1:0" if block.trailing else "")
    return shape | {"Hanging": _points(block.left), "TabSet": stops}


def _points(length: float) -> str:
    return f"{length:.2f}"
