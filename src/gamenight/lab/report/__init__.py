"""A run as one page of charts, which needs no script, no other file and no network."""

from gamenight.lab.report.page import report_page

__all__ = ["report_page"]
