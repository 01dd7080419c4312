"""Turns a file, folder, archive or notebook, as students really send them, into a submission."""

from branchmark.intake.limits import Refused, SizeLimits
from branchmark.intake.submission import Submission, check_exists, open_submission
from branchmark.intake.zips import unzip

__all__ = ["Refused", "SizeLimits", "Submission", "check_exists", "open_submission", "unzip"]
