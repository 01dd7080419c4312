"""What Gradescope says of a submission, and the course policy that depends on it."""

from branchmark.gradescope.metadata import Attempt, Metadata, identity, read_metadata

__all__ = ["Attempt", "Metadata", "identity", "read_metadata"]
