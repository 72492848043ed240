"""Where the strings and comments of a code cell stand."""

import ast
import io
import re
import tokenize

_FOR_A_TOOL = re.compile(r"# *(noqa|fmt:|type:|ruff:|NBVAL_)")


class Untranslatable(Exception):
    """The English cell has to be written in another way."""


def is_string(node):
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)


class Source:
    """A cell, and the changes to it. Their positions count characters from its beginning."""

    def __init__(self, text):
        self.text, self.lines, self.changes = text, text.split("\n"), []
        try:
            self.tree = ast.parse(text)
        except SyntaxError as error:
            raise Untranslatable(f"Line {error.lineno} is not Python: {error.msg}.") from None
        nodes = ast.walk(self.tree)
        self._parent = {child: node for node in nodes for child in ast.iter_child_nodes(node)}

    def position(self, line, column):
        return sum(len(each) + 1 for each in self.lines[: line - 1]) + column

    def span(self, node):
        ends = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        # The tree counts bytes.
        return [
            self.position(line, len(self.lines[line - 1].encode()[:offset].decode()))
            for line, offset in ends
        ]

    def column(self, position):
        return position - self.text.rfind("\n", 0, position) - 1

    def strings(self, node):
        if is_string(node):
            yield node
        else:
            for child in ast.iter_child_nodes(node):
                yield from self.strings(child)

    def is_docstring(self, node):
        is_statement = isinstance(self._parent[node], ast.Expr)
        return is_statement and self.text.startswith('"""', self.span(node)[0])

    def is_operand(self, node):
        return isinstance(self._parent[node], ast.BinOp)

    def _tokens(self):
        return tokenize.generate_tokens(io.StringIO(self.text).readline)

    def substance(self):
        """All but where its statements and strings are broken into lines."""
        kinds = tokenize.NAME, tokenize.NUMBER, tokenize.COMMENT
        words = [each.string for each in self._tokens() if each.type in kinds or each.line == "\n"]
        return ast.dump(self.tree), words

    def comments(self):
        """Lists of tokens. Comments that fill neighbouring lines from one column are one."""
        blocks, next_at = [], None
        for token in self._tokens():
            if token.type == tokenize.COMMENT and not _FOR_A_TOOL.match(token.string):
                line, column = token.start
                is_alone = not token.line[:column].strip()
                if not is_alone or token.start != next_at:
                    blocks.append([])
                blocks[-1].append(token)
                next_at = (line + 1, column) if is_alone else None
        return blocks

    def changed(self):
        text = self.text
        for start, end, new in sorted(self.changes, reverse=True):
            text = text[:start] + new + text[end:]
        return text
