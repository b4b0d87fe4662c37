"""The office's database, SQLite or PostgreSQL: cases, jobs and accounts."""

from service.database.connection import Database, upsert

__all__ = ["Database", "upsert"]
