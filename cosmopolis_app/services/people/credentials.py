"""The secrets that open a membership on any device."""

from cosmopolis_app.services.core.codes import PERSONAL_LENGTH, new_code
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.people import Credential, Member, Membership, Pupil, Teacher

_LENGTHS = {Pupil: PERSONAL_LENGTH, Member: 24, Teacher: 32}  # letters: 47, 94 and 125 bits


def new_credential(work: Work, membership: Membership) -> Credential:
    return Credential(
        secret=new_code(work.backend.rng, _LENGTHS[type(membership)]), membership_id=membership.id
    )


def secret_of(work: Work, membership: Membership) -> str:
    """A seat's is made when it is first asked for."""
    if not (secret := work.store.people.secrets([membership.id]).get(membership.id)):
        work.store.add(made := new_credential(work, membership))
        return made.secret
    return secret


def revoke(work: Work, membership: Membership) -> None:
    for credential in work.store.people.credentials(membership.id):
        work.store.delete(credential)
