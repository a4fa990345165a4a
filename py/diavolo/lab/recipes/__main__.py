import sys

from diavolo.lab.recipes.command import main

if __name__ == "__main__":
    sys.exit(main())
