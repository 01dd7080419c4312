"""The staff side of Branchmark: it grades, audits and packages a course's assignments."""

__version__ = "0.1.0"
