"""What the mine brings to `check.py --lab`."""

from glimmer.playground import Mine

ACTIVITIES = [Mine]
