"""These tests play the same agents as the benchmarks do."""

import sys

from support import ROOT

sys.path.append(str(ROOT))
