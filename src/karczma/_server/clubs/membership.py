"""Joining a club, coming back to it, and the founder's changes. Each runs inside one transaction."""

import secrets
from typing import assert_never

from karczma._server.clubs.club import FOUNDER, Club
from karczma._server.storage.clubs import Membership, Transaction
from karczma._table.protocol.clubs import (
    AnswerMemberClaim,
    ClubCommand,
    RemoveMember,
    RenewLink,
    SetUsualGame,
)
from karczma._table.refusals import Conflict, Forbidden
from karczma._texts import Text

_CLAIM_ID_LENGTH = 12


def check_invitation(club: Club, invite: str) -> None:
    if not secrets.compare_digest(invite.encode(), club.invite.encode()):
        raise Forbidden(Text("bad_club_invite"))


def join(transaction: Transaction, player: str, invite: str, name: str) -> None:
    """Make the key a new member, unless it is a member already."""
    if transaction.member_of(player) is None:
        check_invitation(transaction.club, invite)
        transaction.set_key(player, transaction.club.add_member(name))


def claim(transaction: Transaction, player: str, invite: str, member: int) -> None:
    """Ask the founder to accept the key as that member's. A later claim to the member replaces this one."""
    check_invitation(transaction.club, invite)
    if member == FOUNDER or member not in transaction.club.present():
        raise Conflict(Text("no_such_member"))
    if transaction.member_of(player) is None:
        transaction.remove_member_keys(member, only_claims=True)
        transaction.set_key(player, member, approved=False)


def claim_id(claimed: Membership) -> str:
    return f"{claimed.member}-{claimed.player[:_CLAIM_ID_LENGTH]}"


def apply(transaction: Transaction, player: str, body: ClubCommand, set_name: str | None) -> None:
    """Apply a founder's command. Any member may remove themselves. `set_name` is that of a new set."""
    club, command, member = transaction.club, body.command, transaction.member_of(player)
    is_leaving = isinstance(command, RemoveMember) and command.member == member
    if member != FOUNDER and not is_leaving:
        raise Forbidden(Text("founder_only"))
    match command:
        case SetUsualGame():
            club.usual = command.game
            if command.components is not None:
                club.set_name = set_name
                transaction.set_components(command.components or None)
        case RemoveMember():
            _remove(transaction, command.member)
            if not is_leaving:  # or they could come straight back
                club.renew_link()
        case RenewLink():
            club.renew_link()
        case AnswerMemberClaim():
            _answer(transaction, command)
        case _:
            assert_never(command)


def _remove(transaction: Transaction, member: int) -> None:
    if member == FOUNDER or member not in transaction.club.present():
        raise Conflict(Text("no_such_member"))
    transaction.club.members[member].has_left = True
    transaction.remove_member_keys(member)


def _answer(transaction: Transaction, command: AnswerMemberClaim) -> None:
    for key in transaction.memberships():
        if not key.approved and claim_id(key) == command.id:
            transaction.remove_member_keys(key.member, only_claims=True)
            if command.approve:
                transaction.set_key(key.player, key.member)


def pass_on(transaction: Transaction, old: str, new: str, revokes: bool) -> None:
    """Give the old key's membership to the new one. If it `revokes`, the member keeps no other key."""
    if (member := transaction.member_of(old)) is None:
        return
    if revokes:
        transaction.remove_member_keys(member)
        if member == FOUNDER:
            transaction.club.renew_link()
    if transaction.member_of(new) is None:
        transaction.set_key(new, member)
