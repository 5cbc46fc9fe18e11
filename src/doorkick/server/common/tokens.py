"""Names that cannot be guessed. They have no punctuation, which chat programs cut off the end of a link."""

import hashlib
import secrets

CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that looks like another
CODE_LENGTH = 8
LENGTH = 40


def new_id() -> str:
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_hex(LENGTH // 2)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """A code as it is stored, from however it was typed."""
    return "".join(filter(str.isalnum, text)).upper()


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
