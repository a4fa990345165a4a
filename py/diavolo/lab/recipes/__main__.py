import signal
import sys

from diavolo.lab.recipes.command import main

if __name__ == "__main__":
    # Treat `kill` like Ctrl+C, so that the worker processes are stopped too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(main())
