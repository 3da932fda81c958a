"""The `karczma` command. Results go to standard output; progress and errors to standard error."""

import os

# The expert's matrices are tiny: threads would only fight the worker processes for the cores.
for _variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ.setdefault(_variable, "1")
