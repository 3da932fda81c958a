"""The types of the values that a challenge's file and its table share."""

import re
from typing import Annotated, Final

from pydantic import AfterValidator, BeforeValidator, Field

from karczma._checking import PLAIN, line_of
from karczma._components.schema import Words
from karczma._components.words import PLAYERS
from karczma._errors import Problem
from karczma._table.challenges import conditions
from karczma._texts import DEFAULT_LANGUAGE, Text
from karczma.bots._players.levels import check_level

MOST_STARS: Final = 3
_MOST_CONDITIONS: Final = 3  # of one star
_MOST_LANGUAGES: Final = 10
_LONGEST_TITLE, _LONGEST_PARAGRAPH = 60, 400


def _by_language(text: object) -> object:
    return {DEFAULT_LANGUAGE: text} if isinstance(text, str) else text


def _language(code: str) -> str:
    """Accept the code of any language, since a later release may speak more of them."""
    if not re.fullmatch("[a-z]{2,3}", code):
        raise Problem(Text("bad_language", found=code))
    return code


def _one_line(text: object) -> object:
    return " ".join(text.split()) if isinstance(text, str) else text


def _condition(text: str) -> str:
    conditions.parse(text)
    return text


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


_Language = Annotated[str, AfterValidator(_language)]
_ONE_LINE, _BY_LANGUAGE = BeforeValidator(_one_line), BeforeValidator(_by_language)
_LISTED = BeforeValidator(_as_list)
_SOME_LANGUAGES = Field(min_length=1, max_length=_MOST_LANGUAGES)
_Title = Annotated[str, line_of(_LONGEST_TITLE), PLAIN, _ONE_LINE]
_Paragraph = Annotated[str, line_of(_LONGEST_PARAGRAPH), PLAIN, _ONE_LINE]
Title = Annotated[dict[_Language, _Title], _SOME_LANGUAGES, _BY_LANGUAGE]
Paragraph = Annotated[dict[_Language, _Paragraph], _SOME_LANGUAGES, _BY_LANGUAGE]
_Condition = Annotated[Words, AfterValidator(_condition)]
_Star = Annotated[list[_Condition], Field(min_length=1, max_length=_MOST_CONDITIONS), _LISTED]
Stars = Annotated[list[_Star], Field(min_length=1, max_length=MOST_STARS)]
_Rival = Annotated[Words, AfterValidator(check_level)]
Rivals = Annotated[list[_Rival], Field(min_length=1, max_length=max(PLAYERS) - 1), _LISTED]
