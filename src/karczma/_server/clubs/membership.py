"""Joining a club, coming back to it, and the founder's changes. Each runs inside one transaction."""

import secrets
from time import time
from typing import assert_never

from karczma._server.clubs.club import Club
from karczma._server.storage.clubs import Transaction
from karczma._table import claims
from karczma._table.protocol.clubs import HandOver, RemoveMember, RenewLink, SetUsualGame
from karczma._table.protocol.commands import AnswerClaim
from karczma._table.refusals import Conflict, Forbidden
from karczma._texts import Text


def check_invitation(club: Club, invite: str) -> None:
    if not secrets.compare_digest(invite.encode(), club.invite.encode()):
        raise Forbidden(Text("bad_club_invite"))


def join(transaction: Transaction, player: str, invite: str, name: str) -> None:
    """Make the key a new member, unless it is a member already."""
    if transaction.member_of(player) is None:
        check_invitation(transaction.club, invite)
        _withdraw_claim(transaction.club, player)
        transaction.set_key(player, transaction.club.add_member(name))


def claim(transaction: Transaction, player: str, invite: str, member: int) -> None:
    """Ask for the key to be accepted as that member's. A later claim to the member replaces this one."""
    club = transaction.club
    check_invitation(club, invite)
    if member not in club.present():
        raise Conflict(Text("no_such_member"))
    claimed = club.members[member]
    if transaction.member_of(player) is None and claimed.claimed_by != player:
        _withdraw_claim(club, player)
        claimed.claimed_by, claimed.claimed_at = player, time()


def _withdraw_claim(club: Club, player: str) -> None:
    if (member := claims.claimed_by(club.present(), player)) is not None:
        club.members[member].claimed_by = None


def answer_claim(
    transaction: Transaction, member: int, is_owner: bool, answer: AnswerClaim
) -> None:
    club = transaction.club
    if claimant := claims.claimant_of(club.answerable_by(member, is_owner, time()), answer):
        _withdraw_claim(club, claimant)
        if answer.approve:
            transaction.set_key(claimant, answer.number)


def apply(
    transaction: Transaction,
    member: int,
    command: SetUsualGame | RemoveMember | RenewLink | HandOver,
    set_name: str | None,
) -> None:
    """Apply a founder's command. Any member may remove themselves. `set_name` is that of a new set."""
    club = transaction.club
    is_leaving = isinstance(command, RemoveMember) and command.member == member
    if member != club.founder and not is_leaving:
        raise Forbidden(Text("founder_only"))
    match command:
        case SetUsualGame():
            club.usual = command.game
            if command.components is not None:
                club.set_name = set_name
                transaction.set_components(command.components or None)
        case RemoveMember():
            _expect_an_ordinary_member(club, command.member)
            club.members[command.member].has_left = True
            transaction.remove_member_keys(command.member)
            if not is_leaving:  # or they could come straight back
                club.renew_link()
        case RenewLink():
            club.renew_link()
        case HandOver():
            _expect_an_ordinary_member(club, command.member)
            club.founder = command.member
            # An older claim would count as one that the founder has had time to refuse.
            club.members[club.founder].claimed_by = None
        case _:
            assert_never(command)


def _expect_an_ordinary_member(club: Club, member: int) -> None:
    if member == club.founder or member not in club.present():
        raise Conflict(Text("no_such_member"))


def pass_on(transaction: Transaction, old: str, new: str, revokes: bool) -> None:
    """Give the old key's membership to the new one. If it `revokes`, the member keeps no other key."""
    if (member := transaction.member_of(old)) is None:
        return
    if revokes:
        transaction.remove_member_keys(member)
        if member == transaction.club.founder:
            transaction.club.renew_link()
    if transaction.member_of(new) is None:
        transaction.set_key(new, member)
