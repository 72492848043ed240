"""What a line of Python shows in a notebook, with words for where that cannot be shown."""

from base64 import b64encode

from gamecore.core.display import Output
from gamecore.drawing.markup import Markup, plain_text, rebuilt, tag
from gamecore.drawing.unstyled import unstyled


def passage(markup: Markup) -> Output:
    return Output(plain_text(markup), {"text/html": str(markup)})


def picture(svg: Markup) -> Output:
    """Also as an <img>, since JupyterLab shows no saved SVG in a notebook that it has not run."""
    words, file = plain_text(svg), image(svg)
    shown = tag(
        "img", src=f"data:image/svg+xml;base64,{b64encode(file.encode()).decode()}", alt=words
    )
    return Output(words, {"image/svg+xml": file, "text/html": str(shown)})


def pictures_and_passage(markup: Markup) -> list[Output]:
    """Each picture as an output of its own, since a code host shows none that is inside HTML."""
    pictures: list[Output] = []
    words = rebuilt(
        markup, lambda part: pictures.append(picture(part)) if part.name == "svg" else part
    )
    return [*pictures, Output(plain_text(words), {"text/html": str(unstyled(words))})]


def file_link(words: str, name: str, kind: str, content: bytes, style: str = "") -> Markup:
    """The file travels inside the link, so it can be saved even when the kernel has died."""
    address = f"data:{kind};base64,{b64encode(content).decode()}"
    return tag("a", words, href=address, download=name, class_=f"gc-download {style}".strip())


def image(svg: Markup) -> str:
    """As a file of its own. That cannot see the page's theme, so it brings its paper and font."""
    width, height = map(float, svg.attributes["viewBox"].split()[2:])
    paper = tag("rect", width=width, height=height, fill="#fff")
    own: dict[str, str | float] = {
        "xmlns": "http://www.w3.org/2000/svg",
        "width": width,
        "height": height,
    }
    return str(tag("svg", paper, svg.children, font_family="sans-serif", **svg.attributes, **own))
