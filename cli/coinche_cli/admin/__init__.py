"""`coinche admin`: the operator's tools, on a data folder or on a DynamoDB table."""

from . import backups, clubs, days, inspecting, words
from .commands import admin

__all__ = ["admin"]

for _command in (
    inspecting.audit,
    inspecting.show,
    backups.backup,
    backups.restore,
    days.day,
    days.keep_day,
    words.words,
):
    admin.command()(_command)
admin.add_typer(clubs.club, name="club")
