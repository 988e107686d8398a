import sys

from suture_desktop.cli import main

sys.exit(main())
