"""The letter as a Word document."""

import io
from datetime import UTC, datetime

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_COLOR_INDEX, WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.section import Section
from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph

from service.export import layout

_ALIGN = {
    "left": WD_ALIGN_PARAGRAPH.LEFT,
    "centre": WD_ALIGN_PARAGRAPH.CENTER,
    "right": WD_ALIGN_PARAGRAPH.RIGHT,
    "justify": WD_ALIGN_PARAGRAPH.JUSTIFY,
}
_LINE = 1.15 * layout.FONT_SIZE
_W = nsdecls("w")
_RULE = f'<w:pBdr {_W}><w:bottom w:val="single" w:sz="4" w:space="2" w:color="000000"/></w:pBdr>'
# Word's "Remove Watermark" finds the shape by this id.
_WATERMARK = f"""<w:pict {_W} xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office">
<v:shapetype id="_x0000_t136" coordsize="21600,21600" o:spt="136" path="m0,0l21600,0m0,21600l21600,21600e">
<v:path textpathok="t"/><v:textpath on="t" fitshape="t"/></v:shapetype>
<v:shape id="PowerPlusWaterMarkObject1" type="#_x0000_t136" fillcolor="#ececec" stroked="f" o:allowincell="f"
 style="position:absolute;width:380pt;height:85pt;rotation:327;z-index:-1;mso-position-horizontal:center;\
mso-position-horizontal-relative:margin;mso-position-vertical:center;mso-position-vertical-relative:margin">
<v:textpath style="font-family:'{layout.FONT_FAMILY}'" string="{layout.DRAFT_MARK}"/></v:shape></w:pict>"""
# Only Word knows how many pages there are, so a field decides whether to number them (art. 27). `|` parts the
# instruction's text from the braces of its fields.
_PAGE_NUMBER = '{|IF |{|NUMPAGES|}| > 1 "|{|PAGE|}| / |{|NUMPAGES|}|" ""|}'


def write_docx(sheet: layout.Sheet) -> bytes:
    document = new_document(sheet.title)
    _set_page(document.sections[0], sheet)
    for block in sheet.body:
        if isinstance(block, layout.TextBlock):
            _write(document.add_paragraph(), block)
            continue
        rows = block.cells()
        table = document.add_table(0, len(rows[0]), "Table Grid" if isinstance(block, layout.Table) else None)
        for row in rows:
            for cell, lines in zip(table.add_row().cells, row, strict=True):
                for index, line in enumerate(lines):
                    _write(cell.add_paragraph() if index else cell.paragraphs[0], layout.TextBlock(line))
        # Word wants a paragraph after a table.
        document.add_paragraph()
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def new_document(title: str) -> Document:
    """Empty, on A4, in Turkish and in the regulation's type."""
    document = docx.Document()
    document.sections[0].page_width, document.sections[0].page_height = Pt(layout.PAGE_WIDTH), Pt(layout.PAGE_HEIGHT)
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = layout.FONT_FAMILY, Pt(layout.FONT_SIZE)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
    document.styles["Footer"].font.size = Pt(layout.FOOTER_SIZE)
    for language in document.styles.element.iter(qn("w:lang")):
        language.set(qn("w:val"), "tr-TR")
    properties = document.core_properties
    properties.title, properties.language = title, "tr-TR"
    properties.author = properties.comments = properties.last_modified_by = ""
    properties.created = properties.modified = datetime.now(UTC)
    return document


def _set_page(section: Section, sheet: layout.Sheet) -> None:
    section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = Pt(layout.MARGIN)
    section.header_distance = section.footer_distance = Pt(layout.MARGIN / 2)
    section.header.paragraphs[0].add_run().element.append(parse_xml(_WATERMARK))
    notice = section.footer.paragraphs[0]
    notice.paragraph_format.element.get_or_add_pPr().append(parse_xml(_RULE))
    _write(notice, layout.TextBlock(layout.DRAFT_NOTICE, "centre", gap=1))
    for line in sheet.contact:
        _write(section.footer.add_paragraph(style="Footer"), layout.TextBlock(line))
    if sheet.secrecy:
        grade = layout.TextBlock(sheet.secrecy, "centre", red=True)
        _write(section.header.paragraphs[0], grade)
        _write(section.footer.add_paragraph(), grade)
    number = section.footer.add_paragraph(style="Footer")
    number.alignment = WD_ALIGN_PARAGRAPH.CENTER
    for token in _PAGE_NUMBER.split("|"):
        number.add_run().element.append(parse_xml(_field_markup(token)))


def _field_markup(token: str) -> str:
    if edge := {"{": "begin", "}": "end"}.get(token):
        return f'<w:fldChar {_W} w:fldCharType="{edge}"/>'
    return f'<w:instrText {_W} xml:space="preserve">{token}</w:instrText>'


def _write(paragraph: Paragraph, block: layout.TextBlock) -> None:
    shape = paragraph.paragraph_format
    shape.alignment = _ALIGN[block.align]
    # A property left at None is not written, and what the clerk types next inherits less.
    shape.space_before = Pt(block.gap * _LINE) or None
    shape.left_indent, shape.right_indent = Pt(block.left) or None, Pt(block.right) or None
    shape.first_line_indent = Pt(-block.left if block.label else block.first_line) or None
    shape.keep_with_next = block.keep_with_next or None
    if block.label:
        shape.tab_stops.add_tab_stop(Pt(layout.COLON_AT))
    if block.trailing:
        shape.tab_stops.add_tab_stop(Pt(layout.TEXT_WIDTH), WD_TAB_ALIGNMENT.RIGHT)
    for text, blank in layout.runs(layout.tabbed(block)):
        run = paragraph.add_run(text)
        if blank:
            run.font.highlight_color = WD_COLOR_INDEX.YELLOW
        if block.red:
            run.font.color.rgb = RGBColor(0xFF, 0, 0)
