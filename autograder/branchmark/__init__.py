"""The staff side of Branchmark: it grades, audits and packages a course's assignments."""

from searchlab.moved import keep_old_names

__version__ = "0.1.0"

keep_old_names(__name__)
