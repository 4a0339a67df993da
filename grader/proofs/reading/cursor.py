"""A place in a list of tokens, and LaTeX's rules for taking a command's argument."""

from collections.abc import Sequence

from grader.proofs.errors import UnreadableError
from grader.proofs.reading.tokens import Token

END = Token("other", "", 0, 0)


class Cursor:
    """Takes tokens one by one. Past the last there is only `END`."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = [token for token in tokens if token.kind != "gap"]
        self.at = 0

    def peek(self, ahead: int = 0) -> Token:
        """The next token, or a later one, without taking it."""
        at = self.at + ahead
        return self.tokens[at] if at < len(self.tokens) else END

    def take(self) -> Token:
        """Take the next token, which must be there."""
        if self.at >= len(self.tokens):
            raise UnreadableError("it ends too soon")
        self.at += 1
        return self.tokens[self.at - 1]

    def skip(self, text: str) -> bool:
        """Take the next token if it is this sign, and say whether it was."""
        is_there = self.peek().text == text
        self.at += is_there
        return is_there

    @property
    def rest(self) -> list[Token]:
        """The tokens that are not taken yet."""
        return self.tokens[self.at :]

    def argument(self) -> Sequence[Token]:
        """Take a command's argument: a pair of braces, or else one symbol, as in `\\frac12`."""
        token = self.take()
        if token.text == "{":
            return token.inside
        is_bare_number = token.kind == "number" and token.end - token.start == len(token.text)
        if is_bare_number and token.text.isdigit() and len(token.text) > 1:
            self.at -= 1
            self.tokens[self.at] = token._replace(text=token.text[1:], start=token.start + 1)
            return [token._replace(text=token.text[0])]
        return [token, self.take()] if token.text == "-" or token.kind == "accent" else [token]

    def subscript(self) -> Sequence[Token]:
        """Take a subscript if one follows. In `x_12` it is the whole number."""
        if not self.skip("_"):
            return ()
        return [self.take()] if self.peek().kind == "number" else self.argument()

    def limits(self) -> tuple[Sequence[Token], Sequence[Token]]:
        """Take the subscript and the superscript of an operator, in either order."""
        lower = self.subscript()
        upper = self.argument() if self.skip("^") else ()
        return lower or self.subscript(), upper
