"""`python -m wordle_helper`."""

import sys

from .commands.main import main

sys.exit(main())
